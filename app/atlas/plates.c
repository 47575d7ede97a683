#include "app/atlas/plates.h"

#include "app/progress.h"
#include "render3d/gl/objects.h"

struct Plates {
    const Chart *chart;
    Renderer *renderer;
    int drawn;
    uint32_t upwards[PLATE_ROWS][PLATE_COLUMNS], pixels[PLATE_ROWS][PLATE_COLUMNS];
};

Plates *plates_new(const Chart *chart, Overrides *overrides) {
    Plates *plates = g_new0(Plates, 1);
    plates->chart = chart;
    plates->renderer = renderer_new(chart->sprites, overrides);
    return plates;
}

void plates_free(Plates *plates) {
    renderer_free(plates->renderer);
    g_free(plates);
}

/* The backdrop is flat, and no room reaches the corner. */
static void cut_out(Plates *plates) {
    const uint32_t alpha = GUINT32_TO_BE(0xFF);
    glReadPixels(0, 0, PLATE_COLUMNS, PLATE_ROWS, GL_RGBA, GL_UNSIGNED_BYTE, plates->upwards);
    const uint32_t backdrop = plates->upwards[0][0] | alpha;
    for (int y = 0; y < PLATE_ROWS; y++) {
        for (int x = 0; x < PLATE_COLUMNS; x++) {
            const uint32_t pixel = plates->upwards[PLATE_ROWS - 1 - y][x] | alpha;
            plates->pixels[y][x] = pixel == backdrop ? pixel ^ alpha : pixel;
        }
    }
}

const uint8_t *plates_draw(Plates *plates, const Room *room) {
    progress_show("Drawing rooms", (float)plates->drawn++ / (float)plates->chart->room_count);
    const Scene scene = {.room = *room};
    const Shot shot = lens_shot(&plates->chart->lens, room);
    renderer_draw_room(plates->renderer, &(Frame){.before = &scene,
                                                  .now = &scene,
                                                  .blend = 1,
                                                  .quality = QUALITY_FAST,
                                                  .width = PLATE_COLUMNS,
                                                  .height = PLATE_ROWS,
                                                  .shot = &shot,
                                                  .aids.trap_marks = true});
    cut_out(plates);
    return (const uint8_t *)plates->pixels;
}

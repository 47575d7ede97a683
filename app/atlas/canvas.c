#include "app/atlas/canvas.h"

#include <string.h>

enum { SUBPIXELS = 8 }; /* stb's outlines have whole coordinates */

Raster canvas_new(int width, int height) {
    const size_t stride = (size_t)width * 3;
    const Raster canvas = {width, height, g_try_malloc(stride * (size_t)height)};
    for (size_t i = 0; canvas.pixels && i < stride; i++) {
        canvas.pixels[i] = PAPER >> (16 - i % 3 * 8) & 0xFF;
    }
    for (size_t y = 1; canvas.pixels && y < (size_t)height; y++) {
        memcpy(canvas.pixels + y * stride, canvas.pixels, stride);
    }
    return canvas;
}

/* As if it were a glyph. */
static void paint_shape(const Raster *canvas, const Mark *mark) {
    vec2s bounds[2];
    mark_bounds(mark, bounds);
    const vec2s corner = v2(floorf(bounds[0].x), floorf(bounds[0].y));
    stbtt_vertex outline[MARK_MOST_POINTS];
    for (int i = 0; i < mark->count; i++) {
        const vec2s at = glms_vec2_scale(glms_vec2_sub(mark->points[i], corner), SUBPIXELS);
        outline[i] = (stbtt_vertex){.x = (short)lrintf(at.x),
                                    .y = (short)lrintf(at.y),
                                    .type = i ? STBTT_vline : STBTT_vmove};
    }
    const int width = (int)(bounds[1].x - corner.x) + 2;
    const int height = (int)(bounds[1].y - corner.y) + 2;
    g_autofree uint8_t *pixels = g_malloc0((size_t)width * (size_t)height);
    stbtt__bitmap cover = {width, height, width, pixels};
    stbtt_Rasterize(&cover, 1, outline, mark->count, 1.0F / SUBPIXELS, 1.0F / SUBPIXELS, 0, 0, 0, 0,
                    0, nullptr);
    raster_stamp(canvas, &cover, (int)corner.x, (int)corner.y, mark->colour);
}

static void paint_text(const Raster *canvas, const Typeface *face, const Mark *mark) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&face->info, mark->size);
    const float lead =
        mark->kind == MARK_CENTRED_TEXT ? typeface_width(face, mark->text) * scale / 2 : 0;
    raster_write(canvas, face, mark->text, mark->points[0].x - lead, (int)lrintf(mark->points[0].y),
                 scale, mark->colour);
}

/* Averages those of a square of a plate's pixels that are not backdrop. Gives how many are not. */
static int shrink(const uint8_t *square, uint32_t *colour) {
    int sum[3] = {};
    int count = 0;
    for (int i = 0; i < PLATE_DETAIL * PLATE_DETAIL; i++) {
        const uint8_t *pixel =
            square + (i / PLATE_DETAIL * PLATE_COLUMNS + i % PLATE_DETAIL) * PLATE_CHANNELS;
        for (int c = 0; pixel[3] && c < 3; c++) {
            sum[c] += pixel[c];
        }
        count += pixel[3] != 0;
    }
    *colour = 0;
    for (int c = 0; count && c < 3; c++) {
        *colour = *colour << 8 | (uint32_t)(sum[c] / count);
    }
    return count;
}

static void paint_plate(const Raster *canvas, const uint8_t *plate, vec2s corner) {
    for (int y = 0; y < PLATE_HEIGHT; y++) {
        for (int x = 0; x < PLATE_WIDTH; x++) {
            uint32_t colour = 0;
            const int count =
                shrink(plate + (y * PLATE_COLUMNS + x) * PLATE_DETAIL * PLATE_CHANNELS, &colour);
            raster_blend(canvas, (int)corner.x + x, (int)corner.y + y, colour,
                         255 * count / (PLATE_DETAIL * PLATE_DETAIL));
        }
    }
}

void canvas_paint(const Raster *canvas, const GArray *marks, Plates *plates) {
    g_auto(Typeface) face = typeface_open();
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        switch (mark->kind) {
        case MARK_SHAPE: paint_shape(canvas, mark); break;
        case MARK_ROOM:
            paint_plate(canvas, plates_draw(plates, mark->room), mark->points[0]);
            break;
        default: paint_text(canvas, &face, mark);
        }
    }
}

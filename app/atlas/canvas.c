#include "app/atlas/canvas.h"

#include <stb_truetype.h>
#include <string.h>

enum { SUBPIXELS = 8 }; /* stb's outlines have whole coordinates */

static void blend(const Canvas *canvas, int x, int y, const uint8_t colour[3], int cover) {
    if (cover && x >= 0 && x < canvas->width && y >= 0 && y < canvas->height) {
        uint8_t *pixel = canvas->pixels + ((size_t)y * (size_t)canvas->width + (size_t)x) * 3;
        for (int c = 0; c < 3; c++) {
            pixel[c] = (uint8_t)((colour[c] * cover + pixel[c] * (255 - cover) + 127) / 255);
        }
    }
}

static void stamp(const Canvas *canvas, const stbtt__bitmap *cover, int left, int top,
                  uint32_t hex) {
    const uint8_t colour[3] = {hex >> 16, hex >> 8 & 0xFF, hex & 0xFF};
    for (int y = 0; y < cover->h; y++) {
        for (int x = 0; x < cover->w; x++) {
            blend(canvas, left + x, top + y, colour, cover->pixels[y * cover->w + x]);
        }
    }
}

Canvas canvas_new(int width, int height) {
    const size_t stride = (size_t)width * 3;
    const Canvas canvas = {width, height, g_try_malloc(stride * (size_t)height)};
    for (size_t i = 0; canvas.pixels && i < stride; i++) {
        canvas.pixels[i] = PAPER >> (16 - i % 3 * 8) & 0xFF;
    }
    for (size_t y = 1; canvas.pixels && y < (size_t)height; y++) {
        memcpy(canvas.pixels + y * stride, canvas.pixels, stride);
    }
    return canvas;
}

/* As if it were a glyph. */
static void paint_shape(const Canvas *canvas, const Mark *mark) {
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
    stamp(canvas, &cover, (int)corner.x, (int)corner.y, mark->colour);
}

static float advance_of(const stbtt_fontinfo *font, const char *letter, float scale) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font, (int)g_utf8_get_char(letter), &advance, nullptr);
    return (float)advance * scale;
}

static void paint_text(const Canvas *canvas, const stbtt_fontinfo *font, const Mark *mark) {
    const float scale = stbtt_ScaleForMappingEmToPixels(font, mark->size);
    float pen = mark->points[0].x;
    for (const char *at = mark->text; *at && mark->kind == MARK_CENTRED_TEXT;
         at = g_utf8_next_char(at)) {
        pen -= advance_of(font, at, scale) / 2;
    }
    for (const char *at = mark->text; *at; at = g_utf8_next_char(at)) {
        stbtt__bitmap cover = {};
        int left = 0;
        int top = 0;
        cover.pixels = stbtt_GetCodepointBitmapSubpixel(font, scale, scale, pen - floorf(pen), 0,
                                                        (int)g_utf8_get_char(at), &cover.w,
                                                        &cover.h, &left, &top);
        stamp(canvas, &cover, (int)floorf(pen) + left, (int)lrintf(mark->points[0].y) + top,
              mark->colour);
        stbtt_FreeBitmap(cover.pixels, nullptr);
        pen += advance_of(font, at, scale);
    }
}

/* Averages those of a square of a plate's pixels that are not backdrop. Gives how many are not. */
static int shrink(const uint8_t *square, uint8_t colour[3]) {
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
    for (int c = 0; count && c < 3; c++) {
        colour[c] = (uint8_t)(sum[c] / count);
    }
    return count;
}

static void paint_plate(const Canvas *canvas, const uint8_t *plate, vec2s corner) {
    for (int y = 0; y < PLATE_HEIGHT; y++) {
        for (int x = 0; x < PLATE_WIDTH; x++) {
            uint8_t colour[3] = {};
            const int count =
                shrink(plate + (y * PLATE_COLUMNS + x) * PLATE_DETAIL * PLATE_CHANNELS, colour);
            blend(canvas, (int)corner.x + x, (int)corner.y + y, colour,
                  255 * count / (PLATE_DETAIL * PLATE_DETAIL));
        }
    }
}

void canvas_paint(const Canvas *canvas, const GArray *marks, Plates *plates) {
    g_autoptr(GBytes) file = asset_read("font.ttf");
    stbtt_fontinfo font;
    stbtt_InitFont(&font, g_bytes_get_data(file, nullptr), 0);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        switch (mark->kind) {
        case MARK_SHAPE: paint_shape(canvas, mark); break;
        case MARK_ROOM:
            paint_plate(canvas, plates_draw(plates, mark->room), mark->points[0]);
            break;
        default: paint_text(canvas, &font, mark);
        }
    }
}

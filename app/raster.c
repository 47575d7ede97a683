#include "app/raster.h"

#include "render3d/assets.h"

#include <math.h>

void raster_stamp(const Raster *raster, const stbtt__bitmap *cover, int left, int top,
                  uint32_t colour) {
    for (int y = 0; y < cover->h; y++) {
        for (int x = 0; x < cover->w; x++) {
            raster_blend(raster, left + x, top + y, colour, cover->pixels[y * cover->w + x]);
        }
    }
}

Typeface typeface_open() {
    Typeface face = {.file = asset_read("font.ttf")};
    stbtt_InitFont(&face.info, g_bytes_get_data(face.file, nullptr), 0);
    return face;
}

void typeface_clear(Typeface *face) {
    g_clear_pointer(&face->file, g_bytes_unref);
}

static float advance_of(const Typeface *face, const char *letter) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)g_utf8_get_char(letter), &advance, nullptr);
    return (float)advance;
}

float typeface_width(const Typeface *face, const char *text) {
    float width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        width += advance_of(face, at);
    }
    return width;
}

void raster_write(const Raster *raster, const Typeface *face, const char *text, float left,
                  int baseline, float scale, uint32_t colour) {
    float pen = left;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        stbtt__bitmap cover = {};
        int x = 0;
        int y = 0;
        cover.pixels =
            stbtt_GetCodepointBitmapSubpixel(&face->info, scale, scale, pen - floorf(pen), 0,
                                             (int)g_utf8_get_char(at), &cover.w, &cover.h, &x, &y);
        raster_stamp(raster, &cover, (int)floorf(pen) + x, baseline + y, colour);
        stbtt_FreeBitmap(cover.pixels, nullptr);
        pen += advance_of(face, at) * scale;
    }
}

/* A picture in memory, and text painted on it. No GL. Whatever falls off the edge is dropped. */
#pragma once

#include <glib.h>
#include <stb_truetype.h>
#include <stdint.h>

typedef struct {
    int width, height;
    uint8_t *pixels; /* three bytes each, top row first; the caller's */
} Raster;

/* Colours are 0xRRGGBB. A `cover` of 255 hides what was there. */
static inline void raster_blend(const Raster *raster, int x, int y, uint32_t colour, int cover) {
    if (cover && x >= 0 && x < raster->width && y >= 0 && y < raster->height) {
        uint8_t *pixel = raster->pixels + ((size_t)y * (size_t)raster->width + (size_t)x) * 3;
        for (int c = 0; c < 3; c++) {
            const int wanted = (int)(colour >> (16 - 8 * c) & 0xFF);
            pixel[c] = (uint8_t)((wanted * cover + pixel[c] * (255 - cover) + 127) / 255);
        }
    }
}

/* Blends a colour in by the covers of a bitmap. */
void raster_stamp(const Raster *raster, const stbtt__bitmap *cover, int left, int top,
                  uint32_t colour);

/* The one that is built in. */
typedef struct {
    GBytes *file;
    stbtt_fontinfo info;
} Typeface;

Typeface typeface_open();
void typeface_clear(Typeface *face);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typeface, typeface_clear)

/* In the font's own units. Text is UTF-8. */
float typeface_width(const Typeface *face, const char *text);

/* `scale` is pixels to one of those units. */
void raster_write(const Raster *raster, const Typeface *face, const char *text, float left,
                  int baseline, float scale, uint32_t colour);

/* A game's pictures, as they were before the game flipped any. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { PIXEL_OPAQUE = 1, PIXEL_INK = 2, GRAPHIC_COUNT = 256 };

typedef struct {
    int width, height; /* 0 for a graphic with no picture */
    uint8_t *pixels;   /* PIXEL_ bits, bottom row first */
} Sprite;

typedef struct {
    Sprite of[GRAPHIC_COUNT];
    const char *game; /* tells its graphic numbers from other games' in file names, or nullptr */
} SpriteSet;

/* 0 outside it. */
static inline uint8_t sprite_pixel(const Sprite *sprite, int x, int y) {
    const gboolean inside = x >= 0 && x < sprite->width && y >= 0 && y < sprite->height;
    return inside ? sprite->pixels[y * sprite->width + x] : 0;
}

static inline void sprite_set_free(SpriteSet *sprites) {
    for (int graphic = 0; sprites && graphic < GRAPHIC_COUNT; graphic++) {
        g_free(sprites->of[graphic].pixels);
    }
    g_free(sprites);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpriteSet, sprite_set_free)

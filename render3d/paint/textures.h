/* Tiling textures by name: the user's NAME.png, or else a built-in pattern. */
#pragma once

#include "render3d/assets.h"
#include "render3d/quality.h"

#include <stdint.h>

typedef struct {
    int width, height;
    uint8_t *rgba; /* bottom row first; the caller frees it */
} Image;

bool texture_exists(const char *name, const Overrides *overrides);

/* A user's file that cannot be used is complained of, and the pattern is used, or else white. */
Image texture_load(const char *name, Overrides *overrides, Quality quality);

/* Paints the room's textures. They hold brightness, gamma-encoded, with relief drawn in as if lit
 * from above; the colour comes from the mesh. */
#pragma once

#include "render3d/room/dewarp.h"

enum {
    TEXELS_PER_UNIT = 4,
    TILE_UNITS = 64, /* a tiling texture repeats after this, both ways */
    PATCH_MARGIN = 2 /* units round a wall patch, for its shadow */
};

typedef struct {
    int width, height;
    uint8_t *rgba; /* bottom row first, alpha multiplied in; the caller frees it */
} Image;

/* Brightness, 0 to 1, at a place in the tile. */
typedef float (*Pattern)(float x, float y);

float pattern_flagstones(float x, float y);
float pattern_earth(float x, float y);
float pattern_masonry(float x, float y);
float pattern_thicket(float x, float y);

Image paint_tile(Pattern pattern);

/* The patch's ink as raised, rounded shapes. */
Image paint_patch(const WallPatch *patch);

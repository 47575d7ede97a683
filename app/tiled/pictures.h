/* The pictures that Tiled shows, painted from the user's own sprites. */
#pragma once

#include "app/tiled/layout.h"
#include "scene/sprite.h"

enum {
    TILE_OVERHANG = 4,      /* rows of a block's picture below its cell's nearest corner */
    BACKDROP_HEADROOM = 64, /* rows of a backdrop above the map */
};

typedef struct {
    int width, height;
    uint8_t *rgba; /* top row first; the caller frees it */
} Canvas;

typedef struct {
    const SpriteSet *sprites;
    const GArray *surveyed; /* of castle_survey, for the anchors */
} Paints;

/* The block in a room_of_block, tinted by what it does and centred on its cell. `number` is written
 * on it unless it is negative. */
Canvas paint_block(const Paints *paints, const Room *room, int number);

/* The floor and whatever the room holds, in its ink. */
Canvas paint_backdrop(const Paints *paints, const Room *room);

/* Sees a model as the game would: which surface each pixel shows, how far off and how lit.
 *
 * Corners are rounded to a grid and all the rest is done in integers, so that the rounding of
 * floats has as little say as it can in the sprites. */
#pragma once

#include "render3d/model/model.h"
#include "snapshots/broomhold/art/palette.h"

enum {
    VIEW_SIDE = 96, /* pixels, with the model's origin at VIEW_LEFT, VIEW_BELOW */
    VIEW_LEFT = 48,
    VIEW_BELOW = 24,
    UNIT = 256, /* a pixel's width, or a normal's length */
};

typedef struct {
    const Paint *paint; /* nullptr where there is nothing */
    bool flat;          /* part of a plane, so that a change of normal beside it is an edge */
    bool sliver;        /* of a triangle under a pixel wide, such as a bevel */
    int nearness;
    int normal[3]; /* right, up and towards the eye */
} Spot;

typedef struct {
    Spot at[VIEW_SIDE][VIEW_SIDE]; /* bottom row first */
} View;

/* The caller frees it. */
View *raster_view(const Model *model, const GArray *palette, const mat4s joints[MODEL_MAX_JOINTS]);

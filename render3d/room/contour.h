/* The outlines of the shapes in a dewarped wall patch. */
#pragma once

#include "render3d/room/dewarp.h"
#include "render3d/world.h"

typedef struct {
    uint8_t bits;  /* a shape is where the patch has any of these */
    float level;   /* how much of a place must be covered, from 0 to 1 */
    int smoothing; /* passes, each of which rounds the texels' steps further */
    float slack;   /* how far an outline may stray, to have fewer corners */
} Tracing;

/* An array of outlines, each an array of vec2s in texels from the patch's lower left corner. Holes
 * are filled. */
GPtrArray *contour_trace(const WallPatch *patch, Tracing tracing);

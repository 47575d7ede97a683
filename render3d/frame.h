/* What to draw, and how. */
#pragma once

#include "render3d/camera.h"
#include "render3d/quality.h"

typedef struct {
    const Scene *before, *now;
    float blend;    /* 0 at `before`, 1 at `now` */
    double seconds; /* drives what moves by itself, such as sparkles */
    View view;
    Quality quality;
    int width, height;
    bool classic;                           /* the game's own pixels, in place of light */
    const Room *neighbours[COMPASS_POINTS]; /* to be shown beyond the doors; NULL for none */
} Frame;

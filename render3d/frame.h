/* What to draw, and how. */
#pragma once

#include "render3d/camera.h"
#include "render3d/quality.h"

/* What can be added to help the player. */
typedef struct {
    bool facing_marker, wanted_charm, trap_marks, boxes;
    bool calm;      /* no flicker, and fainter sparks */
    uint64_t boxed; /* a bit for each slot whose box is shown even without `boxes` */
} Aids;

typedef struct {
    const Scene *before, *now;
    float blend;    /* 0 at `before`, 1 at `now` */
    double seconds; /* drives what moves by itself, such as sparkles */
    View view;
    Quality quality;
    int width, height;
    int coarseness; /* each step halves the pixels that the room is drawn with, but not the HUD */
    bool classic;   /* the game's own pixels, in place of light */
    const Room *neighbours[COMPASS_POINTS]; /* to be shown beyond the doors; nullptr for none */
    const Shot *shot; /* in place of the view's own, during a glide; or nullptr */
    Aids aids;
} Frame;

/* Divides a wall wherever its top or its opening steps. */
#pragma once

#include "render3d/room/plan.h"

/* A stretch of wall between two places along it. */
typedef struct {
    float from, to;
    float sill, lintel; /* it is open between these; both are 0 where there is no door */
    float top;
    int corner; /* it is the square where two walls meet */
} Stretch;

enum { MOST_STRETCHES = WALL_BAYS + 16 };

/* Gives how many there are, in order along the wall. A corner goes to the higher of its walls. */
int stretches_of(const RoomPlan *plan, Compass side, const float heights[COMPASS_POINTS],
                 Stretch stretches[MOST_STRETCHES]);

/* Builds a room's floor and its plain walls. Corners are darkened in the vertices' colours. */
#pragma once

#include "render3d/model/model.h"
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
int masonry_stretches(const RoomPlan *plan, Compass side, const float heights[COMPASS_POINTS],
                      Stretch stretches[MOST_STRETCHES]);

/* Its top, or the four sides of its footing. */
Model *masonry_floor(const RoomPlan *plan, bool footing);

/* A floor that costs little: plain squares with gaps between, out to `reach` from a point. */
Model *masonry_paving(const RoomPlan *plan, vec3s centre, float reach);

Model *masonry_wall(const RoomPlan *plan, Compass side, const Stretch *stretches, int count);

Material masonry_material(Surface surface, float shade);

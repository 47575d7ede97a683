/* Builds a room's floor and its plain walls. Corners are darkened in the vertices' colours. */
#pragma once

#include "render3d/model/model.h"
#include "render3d/room/stretches.h"

/* Its top, or the four sides of its footing. */
Model *masonry_floor(const RoomPlan *plan, bool footing);

/* A floor that costs little: plain squares with gaps between, out to `reach` from a point. */
Model *masonry_paving(const RoomPlan *plan, vec3s centre, float reach);

Model *masonry_wall(const RoomPlan *plan, Compass side, const Stretch *stretches, int count);

Material masonry_material(Surface surface, float shade);

/* Builds the meshes of a room's floor and walls. Corners are darkened in the vertices' colours. */
#pragma once

#include "render3d/mesh.h"
#include "render3d/room/plan.h"

void masonry_add_floor(Mesh *mesh, const RoomPlan *plan);

/* A wall up to `height`, with an opening behind its arch. */
void masonry_add_wall(Mesh *mesh, const RoomPlan *plan, Compass side, float height);

/* The quad that carries paint_patch's image, trimmed to the wall that it is on. */
void masonry_add_patch(Mesh *mesh, const RoomPlan *plan, const Room *room,
                       const SceneObject *object, const WallPatch *patch, float height);

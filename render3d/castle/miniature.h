/* A room in a few hundred triangles, for when it is far off. */
#pragma once

#include "render3d/castle/castle.h"
#include "render3d/stage/stage.h"

/* Adds the paths from its doors towards the next rooms and, unless it is drawn in full, the room.
 */
void miniature_add(Stage *stage, const Sight *sight);

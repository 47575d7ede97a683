/* The models that dress a wall: its coping, trees, lamps and fittings, and the piers under a
 * raised door. None of them is in the game. */
#pragma once

#include "render3d/room/masonry.h"
#include "render3d/stage/stage.h"

void scenery_add(Stage *stage, const RoomPlan *plan, const Room *room, Compass side, float height,
                 const Stretch *stretches, int count);

/* The aids that are drawn in the room: the facing marker, marks on trap blocks, collision boxes. */
#pragma once

#include "render3d/frame.h"
#include "render3d/stage/stage.h"

void marks_add(Stage *stage, const Frame *frame, const Actor *player);

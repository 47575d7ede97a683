/* What is written over the castle: the rooms' ids, and where the player is. */
#pragma once

#include "render3d/overlay/overlay.h"
#include "render3d/renderer.h"

/* `aimed_at` is the id of a room to pick out, or -1. */
void castle_labels_draw(Overlay *overlay, Renderer *renderer, const Frame *frame,
                        const Castle *castle, int aimed_at);

/* The room beyond a door, standing dimly where its own door meets that one. At fast quality
 * it has only its floor and its objects. */
#pragma once

#include "render3d/camera.h"
#include "render3d/setting/shell.h"

/* Where there is a door but `beyond` is nullptr, a camera that is near it sees a few stones lead
 * off into the dark. */
void neighbour_add(Shell *shell, Stage *stage, const Camera *camera, const Room *room, Compass side,
                   const Room *beyond);

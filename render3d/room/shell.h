/* The floor and walls on the GPU: keeps their meshes and textures, and remakes what has changed. */
#pragma once

#include "render3d/room/plan.h"

typedef struct Shell Shell;

/* The sprites must outlive it. */
Shell *shell_new(const SpriteSet *sprites);
void shell_free(Shell *shell);

void shell_update(Shell *shell, const RoomPlan *plan, const float heights[COMPASS_POINTS]);

/* These draw with the current program, which takes its picture from texture unit 0. */
void shell_draw_floor(Shell *shell, bool mipmaps);
void shell_draw_walls(Shell *shell, const Room *room, bool mipmaps);

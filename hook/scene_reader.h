/* Reads a game's scratch memory into a scene. */
#pragma once

#include "hook/profile.h"

/* `memory` is the 64K of a machine at the sample point, or paused, and may hold anything.
 * `before` is the scene of the tick before, or nullptr; `rebuilt` says that the game has built a
 * room since then. */
void scene_read(Scene *scene, const Profile *profile, const uint8_t *memory, const Scene *before,
                bool rebuilt);

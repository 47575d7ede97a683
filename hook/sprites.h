/* Decodes the sprites in the user's copy of a game. */
#pragma once

#include "hook/profile.h"
#include "scene/sprite.h"

/* The game flips its sprites in place as it draws, and this undoes that. So `memory` must not be
 * from the middle of a flip: the sample point is safe. Otherwise it may hold anything. */
SpriteSet *sprites_decode(const Profile *profile, const uint8_t *memory);

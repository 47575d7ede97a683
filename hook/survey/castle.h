/* Every room of a game, ready to be drawn. */
#pragma once

#include "hook/game.h"
#include "scene/sprite.h"

#include <glib.h>

/* Each Room of rooms_decode, with its sprites' anchors, which only the running game knows. They are
 * the same from any state of one castle. It plays a copy, for about a tenth of a second. Sets
 * `sprites`, if that is not nullptr; the caller frees both. */
GArray *castle_survey(const Game *game, SpriteSet **sprites);

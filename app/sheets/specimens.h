/* The pictures that a game's models are measured against. */
#pragma once

#include "hook/game.h"

#include <glib.h>

/* Those of survey_specimens, and then each graphic that the tour does not meet, such as a
 * reward for some quest. The game must be in a room, and is left as it was. */
GArray *specimens_gather(const Game *game);

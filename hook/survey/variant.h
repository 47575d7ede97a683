/* How a copy of a game differs from its first release. */
#pragma once

#include "hook/game.h"

/* Phrases such as "changed rooms" and "cheat: infinite lives"; none for the original. What play
 * itself changes does not count. nullptr if the profile describes no release. The caller frees
 * them. */
GStrv variant_differences(const Game *game);

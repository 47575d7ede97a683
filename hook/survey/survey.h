/* Finds out what the game would draw, by playing a copy of it. That yields what no table holds,
 * such as the sprites' anchors, and leaves the game itself as it was. */
#pragma once

#include "hook/game.h"

#include <glib.h>

/* A room as it is just after the player has walked in, without him. False if there is none. */
bool survey_room(const Game *game, uint8_t id, Room *room);

/* A Specimen of each picture that a tour of every room shows, walls apart, in order of model and
 * graphic. The tour is the same every time. */
GArray *survey_specimens(const Game *game);

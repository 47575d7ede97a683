/* The castle as `rooms` gives it: one JSON document, from which the table and the CSV are printed
 * too. docs/rooms.schema.json describes it. */
#pragma once

#include "app/options.h"
#include "hook/game.h"

#include <jansson.h>

/* Of every room, or of the one with that id unless it is NOT_GIVEN. */
json_t *room_listing_new(const Game *game, int only);

void room_listing_print(const json_t *listing, const Profile *profile, Format format);

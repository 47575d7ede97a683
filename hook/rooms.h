/* Decodes a game's room, background and block tables without running it. */
#pragma once

#include "hook/profile.h"

#include <glib.h>

/* Every Room in the table, in its order, with the objects in the slots that the game's builder
 * gives them. The player and the charms are not in the table. `memory` may hold anything. */
GArray *rooms_decode(const Profile *profile, const uint8_t *memory);

/* The first room with that id, or NULL. */
const Room *rooms_find(const GArray *rooms, uint8_t id);

/* The room beyond that side, on the map's 16 x 16 grid. */
uint8_t room_neighbour(uint8_t id, Compass side);

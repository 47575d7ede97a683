/* Gives a game another room table, whatever it is in the middle of. */
#pragma once

#include "hook/game.h"

#include <glib.h>

typedef struct {
    int entered;      /* the room that the player was sent into, or -1 if he was left alone */
    int charms_moved; /* back to their homes, from rooms that are gone */
} Refit;

/* `table` is from room_table_encode, and has the start rooms. In a game under way, a player whose
 * room has changed enters it again by a door, and one whose room is gone goes to a start room; he
 * loses no life. The same table changes nothing at all. False if the game does not respond. */
bool refit_rooms(Game *game, GBytes *table, Refit *refit);

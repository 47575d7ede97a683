/* The rooms beyond the present one's doors that the player has been in. */
#pragma once

#include "hook/game.h"

/* What has been surveyed, which is done once for each room entered. Ready when zeroed. */
typedef struct {
    bool surveyed;
    uint8_t id, visited[VISITED_BYTES]; /* of the scene that it was done for */
    bool known[COMPASS_POINTS];
    Room rooms[COMPASS_POINTS];
} Neighbours;

/* The game must have a scene. Sets each of `rooms` to a room in `neighbours`, or to nullptr. */
void neighbours_of(Neighbours *neighbours, const Game *game, const Room *rooms[COMPASS_POINTS]);

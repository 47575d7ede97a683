#include "hook/survey/neighbours.h"

#include "hook/survey/survey.h"

#include <string.h>

static void survey(Neighbours *neighbours, const Game *game) {
    const Scene *scene = &game->scene;
    neighbours->surveyed = true;
    neighbours->id = scene->room.id;
    memcpy(neighbours->visited, scene->visited, sizeof scene->visited);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const uint8_t id = scene->room.beyond[side];
        neighbours->known[side] = room_door(&scene->room, side).present &&
                                  room_set_has(scene->visited, id) &&
                                  survey_room(game, id, &neighbours->rooms[side]);
    }
}

void neighbours_of(Neighbours *neighbours, const Game *game, const Room *rooms[COMPASS_POINTS]) {
    const Scene *scene = &game->scene;
    if (!neighbours->surveyed || neighbours->id != scene->room.id ||
        memcmp(neighbours->visited, scene->visited, sizeof scene->visited) != 0) {
        survey(neighbours, game);
    }
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        rooms[side] = neighbours->known[side] ? &neighbours->rooms[side] : nullptr;
    }
}

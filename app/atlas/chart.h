/* A castle laid out as a map: what the poster and the atlas both show. No GL. */
#pragma once

#include "app/atlas/signs.h"
#include "hook/game.h"
#include "scene/sprite.h"

typedef struct {
    const Profile *profile;
    SpriteSet *sprites;
    GArray *survey, *homes;      /* of Room and of CharmHome */
    const Room *rooms[ROOM_IDS]; /* by id; of two with one id, the one that the game finds */
    int room_count;
    unsigned signs[ROOM_IDS], all_signs; /* a bit for each Sign that a room has */
    Lens lens;
    GArray *marks;
} Chart;

Chart *chart_new(const Game *game);
void chart_free(Chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chart, chart_free)

/* A bit for each Sign of that room's door, or 0 if it has none on that side. */
unsigned chart_door_signs(const Chart *chart, const Room *room, Compass side);

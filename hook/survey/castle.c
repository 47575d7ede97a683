#include "hook/survey/castle.h"

#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "hook/survey/survey.h"

#include <string.h>

typedef struct {
    bool known;
    int8_t anchor[2];
} Anchor;

/* Each graphic has one anchor plain, and one mirrored. */
static Anchor *anchor_for(Anchor anchors[GRAPHIC_COUNT][2], const SceneObject *object) {
    return &anchors[object->graphic][object->mirrored];
}

static bool has_new_graphic(Anchor anchors[GRAPHIC_COUNT][2], const Room *room) {
    bool found = false;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        found |= room->objects[slot].graphic && !anchor_for(anchors, &room->objects[slot])->known;
    }
    return found;
}

GArray *castle_survey(const Game *game, SpriteSet **sprites) {
    GArray *rooms = rooms_decode(game->profile, game->spectrum.memory);
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    copy->spectrum.keys = 0;
    const bool runs = pilot_start(copy) && game_step(copy, (Probes){});
    if (sprites) {
        *sprites = sprites_decode(game->profile, (runs ? copy : game)->spectrum.memory);
    }
    Anchor anchors[GRAPHIC_COUNT][2] = {};
    for (guint i = 0; i < rooms->len; i++) {
        Room *room = &g_array_index(rooms, Room, i);
        Room seen = {};
        if (runs && has_new_graphic(anchors, room)) {
            survey_room(copy, room->id, &seen);
        }
        for (int slot = 0; slot < SCENE_SLOTS; slot++) {
            SceneObject *object = &room->objects[slot];
            Anchor *anchor = anchor_for(anchors, object);
            if (object->graphic && !anchor->known) {
                *anchor =
                    (Anchor){true, {seen.objects[slot].anchor[0], seen.objects[slot].anchor[1]}};
            }
            memcpy(object->anchor, anchor->anchor, sizeof object->anchor);
        }
    }
    return rooms;
}

#include "hook/survey/survey.h"

#include "hook/pilot.h"
#include "hook/rooms.h"

#include <string.h>

enum {
    SETTLING_TICKS = 2, /* anchors are 0 in a new room, until each object has been updated */
    DULL_TICKS = 40,    /* the tour leaves a room after this many with nothing new */
    MOST_TICKS_PER_ROOM = 400,
    TICKS_PER_MOVE = 7,
};

static bool next_tick(Game *game, KeySet joystick) {
    game->spectrum.keys = game->profile->joystick_to_keys(game->spectrum.memory, joystick);
    return game_step(game, (Probes){});
}

bool survey_room(const Game *game, uint8_t id, Room *room) {
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    const Room *listed = rooms_find(rooms, id);
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    bool there = listed && pilot_send_to_room(copy, listed);
    for (int tick = 0; there && tick < SETTLING_TICKS; tick++) {
        there = next_tick(copy, 0);
    }
    *room = copy->scene.room;
    memset(&room->objects[SCENE_PLAYER_SLOT], 0, 2 * sizeof *room->objects);
    return there;
}

/* What tells one picture from another, and then one placing of it from another. */
typedef struct {
    uint8_t graphic, frame, gesture, mirrored;
} PictureKey;

typedef struct {
    PictureKey picture;
    uint8_t part, part_mirrored;
    int8_t anchors[2][2], part_offset[3];
} SightingKey;

typedef struct {
    SightingKey key;
    Specimen specimen;
    int count;
} Sighting;

static void note_sighting(GHashTable *sightings, Specimen specimen) {
    const SceneObject *object = &specimen.object;
    const SceneObject *part = &specimen.part;
    SightingKey key = {.picture = {object->graphic, object->frame,
                                   part->gesture ? part->graphic : 0, object->mirrored},
                       .part = part->graphic,
                       .part_mirrored = part->mirrored};
    memcpy(key.anchors[0], object->anchor, 2);
    memcpy(key.anchors[1], part->anchor, 2);
    for (int axis = 0; part->graphic && axis < 3; axis++) {
        key.part_offset[axis] = (int8_t)(part->position[axis] - object->position[axis]);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(&key, sizeof key);
    Sighting *sighting = g_hash_table_lookup(sightings, bytes);
    if (!sighting) {
        specimen.object.flight = 0;
        sighting = g_memdup2(&(Sighting){key, specimen, 0}, sizeof *sighting);
        g_hash_table_insert(sightings, g_steal_pointer(&bytes), sighting);
    }
    sighting->count++;
}

/* Anchors and parts lag a tick behind a change, so only what has stood for two ticks is noted,
 * unless the change is to another frame of the same thing. */
static void note_scene(GHashTable *sightings, const Scene *scene, const Scene *before) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &scene->room.objects[slot];
        const SceneObject *then = &before->room.objects[slot];
        if (object->graphic && object->model && !object->jumped && then->model == object->model &&
            (object->role != ROLE_FIGURE || then->facing == object->facing)) {
            note_sighting(sightings, room_specimen(&scene->room, slot));
        }
    }
}

static void tour_room(Game *game, const Room *room, GRand *random, GHashTable *sightings) {
    static const Key moves[] = {KEY_UP, KEY_UP, KEY_LEFT, KEY_RIGHT};
    KeySet joystick = 0;
    bool playing = pilot_send_to_room(game, room);
    for (int tick = 0, dull = 0; playing && dull < DULL_TICKS && tick < MOST_TICKS_PER_ROOM;
         tick++) {
        if (tick % TICKS_PER_MOVE == 0) {
            joystick = KEY_BIT(moves[g_rand_int_range(random, 0, G_N_ELEMENTS(moves))]);
        }
        const Scene before = game->scene;
        playing = next_tick(game, joystick);
        const guint known = g_hash_table_size(sightings);
        note_scene(sightings, &game->scene, &before);
        dull = g_hash_table_size(sightings) > known ? 0 : dull + 1;
    }
}

static int compare_sightings(const void *left, const void *right) {
    const Sighting *a = left;
    const Sighting *b = right;
    const int by_model = strcmp(a->specimen.object.model, b->specimen.object.model);
    const int by_picture = memcmp(&a->key.picture, &b->key.picture, sizeof a->key.picture);
    const int by_count = b->count - a->count;
    return by_model     ? by_model
           : by_picture ? by_picture
           : by_count   ? by_count
                        : memcmp(&a->key, &b->key, sizeof a->key);
}

GArray *survey_specimens(const Game *game) {
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    g_autoptr(GHashTable) sightings =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    for (guint i = 0; i < rooms->len; i++) {
        tour_room(copy, &g_array_index(rooms, Room, i), random, sightings);
    }

    /* Of the ways that one picture was put together, the commonest is the true one. */
    GArray *specimens = g_array_new(FALSE, FALSE, sizeof(Specimen));
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(sightings), compare_sightings);
    for (const GList *link = sorted; link; link = link->next) {
        const Sighting *sighting = link->data;
        if (!link->prev || memcmp(link->prev->data, sighting, sizeof(PictureKey)) != 0) {
            g_array_append_val(specimens, sighting->specimen);
        }
    }
    return specimens;
}

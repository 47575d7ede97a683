#include "hook/scene_reader.h"

#include "hook/record.h"
#include "hook/rooms.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Nothing moves further than this in a tick, except by being put somewhere else. */
static const int longest_move[3] = {8, 8, 24};

static void read_room(Room *room, const Profile *profile, const uint8_t *memory) {
    room->id = record_of(profile, memory, SCENE_PLAYER_SLOT)[RECORD_ROOM];
    memcpy(room->half_size, memory + profile->at.half_size, sizeof room->half_size);
    room->floor = memory[profile->at.floor];
    room->ink = memory[profile->at.attribute] & 7;
    room_join_to_grid(room);
    for (int slot = 0; slot < profile->slots; slot++) {
        const uint8_t *record = record_of(profile, memory, slot);
        if (record[RECORD_GRAPHIC] > GRAPHIC_BEING_ERASED) {
            room->objects[slot] = profile_describe(profile, record);
            memcpy(room->objects[slot].anchor, record + RECORD_ANCHOR, 2);
            room_note_link(room, profile, &room->objects[slot], record[RECORD_ROOM]);
        }
    }
    if (profile->annotate) {
        profile->annotate(memory, room);
    }
}

static void read_visited(Scene *scene, const Profile *profile, const uint8_t *memory) {
    for (int id = 0; id < 8 * VISITED_BYTES; id++) {
        const int bit = profile->visited_from_top ? 7 - id % 8 : id % 8;
        scene->visited[id / 8] |= (memory[profile->at.visited + id / 8] >> bit & 1) << id % 8;
    }
}

/* A guard's legs know its step, and the player's upper body knows where he looks. */
static void join_part(SceneObject *figure, const SceneObject *part) {
    if (part->action) {
        figure->action = part->action;
        figure->frame = part->frame;
    }
    figure->gesture = part->gesture;
}

/* A death shows no form or facing, so those are then what they last were. */
static void read_player(Scene *scene, const Profile *profile, const uint8_t *memory,
                        const Scene *before) {
    SceneObject *player = &scene->room.objects[SCENE_PLAYER_SLOT];
    uint8_t record[RECORD_BYTES];
    memcpy(record, record_of(profile, memory, SCENE_PLAYER_SLOT), sizeof record);
    memcpy(player->position, record + RECORD_POSITION, sizeof player->position); /* even if gone */
    scene->appeared = profile_graphic(profile, player->graphic)->form != nullptr;
    if (profile->unmask_player) {
        profile->unmask_player(memory, record);
    }
    const char *form = profile_graphic(profile, record[RECORD_GRAPHIC])->form;
    if (form) {
        scene->form = form;
        player->facing = profile_describe(profile, record).facing;
    } else if (before) {
        scene->form = before->form;
        player->facing = before->room.objects[SCENE_PLAYER_SLOT].facing;
    } else {
        scene->form = scene->status.night ? profile->night_form : profile->day_form;
    }
}

/* Only the player changes shape. In any other slot, a new model is a new object. */
static bool has_jumped(const SceneObject *now, const SceneObject *then, int slot) {
    bool jumped =
        slot != SCENE_PLAYER_SLOT && (!then->graphic || g_strcmp0(now->model, then->model) != 0);
    for (int axis = 0; axis < 3; axis++) {
        jumped |= abs(now->position[axis] - then->position[axis]) > longest_move[axis];
    }
    return jumped;
}

/* The game turns things at once. Each tick makes up most of what is left. */
static int16_t turn_lag(const SceneObject *now, const SceneObject *then) {
    const int quarters = (int)now->drawn_facing - (int)then->drawn_facing;
    const int left = (then->turn_lag + 90 * quarters + 900) % 360 - 180;
    return (int16_t)(abs(left) < 20 ? 0 : left * 2 / 5);
}

/* Each press of the key moves what is carried along: the last place is dropped, and the first is
 * filled if there is anything to pick up. */
static uint8_t events_between(const Scene *before, const Scene *now, const Profile *profile) {
    const Status *then = &before->status;
    const Status *status = &now->status;
    const bool moved_along = memcmp(then->carried, status->carried, sizeof status->carried) != 0;
    const bool delivered = status->delivered > then->delivered;
    return (now->room.id != before->room.id ? ROOM_ENTERED : 0) |
           (profile_graphic(profile, now->room.objects[SCENE_PLAYER_SLOT].graphic)->event &
            ~profile_graphic(profile, before->room.objects[SCENE_PLAYER_SLOT].graphic)->event) |
           (moved_along && status->carried[0].kind ? PICK_UP : 0) |
           (moved_along && then->carried[MAX(then->pockets, 1) - 1].kind ? DROP : 0) |
           (delivered ? DELIVERY : 0) |
           (delivered && status->delivered == status->wanted ? VICTORY : 0);
}

void scene_read(Scene *scene, const Profile *profile, const uint8_t *memory, const Scene *before,
                bool rebuilt) {
    memset(scene, 0, sizeof *scene);
    scene->cut = rebuilt || !before;
    read_room(&scene->room, profile, memory);
    profile->read_status(memory, &scene->status);
    read_player(scene, profile, memory, before);
    read_visited(scene, profile, memory);
    scene->events = before ? events_between(before, scene, profile) : rebuilt ? ROOM_ENTERED : 0;

    for (int slot = 0; slot < profile->slots; slot++) {
        SceneObject *object = &scene->room.objects[slot];
        const SceneObject *then = before && !rebuilt ? &before->room.objects[slot] : nullptr;
        object->jumped = !then || has_jumped(object, then, slot);
        if (!object->jumped && !object->diagonal) { /* a diagonal pose has its own */
            object->turn_lag = turn_lag(object, then);
        }
        /* The record's own velocity is spent by now, in x and y, for most things. */
        for (int axis = 0; then && !object->jumped && axis < 3; axis++) {
            object->velocity[axis] = (int8_t)(object->position[axis] - then->position[axis]);
        }
        if (object->role != ROLE_FIGURE) {
            continue;
        }
        if (slot + 1 < profile->slots && object[1].role == ROLE_PART) {
            join_part(object, &object[1]);
        }
        if (then && object->position[2] > room_ground_below(&scene->room, slot)) {
            object->flight = object->position[2] >= then->position[2] ? 1 : -1;
        }
    }
}

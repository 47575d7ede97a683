#include "app/json_forms.h"

#include "emu/ula.h"

#include <math.h>

json_t *json_of_room_id(uint8_t id) {
    return json_sprintf("0x%02X", id);
}

json_t *json_of_triple(const uint8_t bytes[3]) {
    return json_pack("[iii]", bytes[0], bytes[1], bytes[2]);
}

static json_t *names_of(unsigned bits, const char *const *names) {
    json_t *list = json_array();
    for (int i = 0; bits >> i; i++) {
        if (bits >> i & 1) {
            json_array_append_new(list, json_string(names[i]));
        }
    }
    return list;
}

/* A live object also says how it moves and, if it is a figure, how it stands. */
static json_t *object_of(const SceneObject *object, int slot, bool live) {
    const bool figure = live && object->role == ROLE_FIGURE;
    const int8_t *velocity = object->velocity;
    return json_pack("{si si ss so so sb si so* so* ss* so*}", "slot", slot, "graphic",
                     object->graphic, "kind", object->kind, "position",
                     json_of_triple(object->position), "size", json_of_triple(object->size),
                     "mirrored", object->mirrored, "flags", object->flags, "behaviour",
                     live ? nullptr : names_of(object->behaviour, behaviour_names), "velocity",
                     live ? json_pack("[iii]", velocity[0], velocity[1], velocity[2]) : nullptr,
                     "facing", figure ? compass_name(object->facing) : nullptr, "frame",
                     figure ? json_integer(object->frame) : nullptr);
}

static json_t *objects_of(const Room *room, bool live) {
    json_t *objects = json_array();
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        if (room->objects[slot].graphic) {
            json_array_append_new(objects, object_of(&room->objects[slot], slot, live));
        }
    }
    return objects;
}

static json_t *events_of(const Scene *scene, TickStamp stamp) {
    json_t *events =
        scene->events || stamp.game_over ? names_of(scene->events, event_names) : nullptr;
    if (stamp.game_over) {
        json_array_insert_new(events, 0, json_string("game-over"));
    }
    return events;
}

static json_t *status_of(const Status *status) {
    json_t *members = json_pack("{si}", "lives", status->lives);
    if (status->last_day) {
        json_object_update_new(members,
                               json_pack("{si sb sf}", "day", status->day, "night", status->night,
                                         "clock", round(status->clock * 1000.0) / 1000));
    }
    for (int i = 0; i < STATUS_TALLIES && status->tallies[i].name; i++) {
        json_object_set_new(members, status->tallies[i].name,
                            json_integer(status->tallies[i].value));
    }
    json_t *inventory = json_array();
    for (int i = 0; i < MIN(status->pockets, SCENE_CARRIED); i++) {
        json_array_append_new(inventory, json_pack("s?", status->carried[i].kind));
    }
    json_object_update_new(
        members, json_pack("{si so}", "delivered", status->delivered, "inventory", inventory));
    return members;
}

json_t *json_of_tick(const Scene *scene, TickStamp stamp) {
    const SceneObject *player = &scene->room.objects[SCENE_PLAYER_SLOT];
    json_t *tick =
        json_pack("{sI sI sf so}", "tick", (json_int_t)stamp.tick, "tstates",
                  (json_int_t)stamp.tstates, "seconds", (double)stamp.shown_at / TSTATES_PER_SECOND,
                  "room", json_of_room_id(scene->room.id));
    json_object_update_new(tick, status_of(&scene->status));
    json_object_update_new(tick, json_pack("{so* s{ss ss so} so}", "events",
                                           events_of(scene, stamp), "player", "form", scene->form,
                                           "facing", compass_name(player->facing), "position",
                                           json_of_triple(player->position), "objects",
                                           objects_of(&scene->room, true)));
    return tick;
}

bool json_write_tick(FILE *stream, const Scene *scene, TickStamp stamp) {
    json_auto_t *tick = json_of_tick(scene, stamp);
    g_autofree char *line = json_dumps(tick, JSON_REAL_PRECISION(12));
    return fprintf(stream, "%s\n", line) > 0;
}

json_t *json_of_room(const Room *room) {
    json_t *exits = json_array();
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Compass side = compass_clockwise(i);
        const Door door = room_door(room, side);
        if (door.present) {
            json_array_append_new(exits, json_pack("{ss so si sb}", "side", compass_name(side),
                                                   "to", json_of_room_id(room->beyond[side]), "z",
                                                   door.z, "portcullis", door.barred));
        }
    }
    return json_pack("{so s[iii] si so so}", "id", json_of_room_id(room->id), "size",
                     room->half_size[0], room->half_size[1], room->floor, "colour", room->ink,
                     "exits", exits, "objects", objects_of(room, false));
}

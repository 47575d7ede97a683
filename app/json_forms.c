#include "app/json_forms.h"

#include "emu/ula.h"
#include "hook/rooms.h"

#include <math.h>

static json_t *room_id(uint8_t id) {
    return json_sprintf("0x%02X", id);
}

static json_t *triple(const uint8_t bytes[3]) {
    return json_pack("[iii]", bytes[0], bytes[1], bytes[2]);
}

/* A live object also says which slot it is in and, if it is a figure, how it stands. */
static json_t *objects_of(const Room *room, bool live) {
    json_t *objects = json_array();
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        const bool figure = live && object->role == ROLE_FIGURE;
        if (object->graphic) {
            json_array_append_new(
                objects,
                json_pack("{so* si ss so so sb ss* so*}", "slot", live ? json_integer(slot) : NULL,
                          "graphic", object->graphic, "kind", object->kind, "position",
                          triple(object->position), "size", triple(object->size), "mirrored",
                          object->mirrored, "facing", figure ? compass_name(object->facing) : NULL,
                          "frame", figure ? json_integer(object->frame) : NULL));
        }
    }
    return objects;
}

bool json_write_tick(FILE *stream, const Scene *scene, TickStamp stamp) {
    const Status *status = &scene->status;
    const SceneObject *player = &scene->room.objects[SCENE_PLAYER_SLOT];
    json_t *inventory = json_array();
    for (int i = 0; i < SCENE_CARRIED; i++) {
        json_array_append_new(inventory, json_pack("s?", status->carried[i].kind));
    }
    json_auto_t *tick =
        json_pack("{sI sI sf so si si sb sf si so so* s{ss ss so} so}", "tick",
                  (json_int_t)stamp.tick, "tstates", (json_int_t)stamp.tstates, "seconds",
                  (double)stamp.shown_at / TSTATES_PER_SECOND, "room", room_id(scene->room.id),
                  "lives", status->lives, "day", status->day, "night", status->night, "clock",
                  round(status->clock * 1000.0) / 1000, "delivered", status->delivered, "inventory",
                  inventory, "events", stamp.game_over ? json_pack("[s]", "game-over") : NULL,
                  "player", "form", scene->form, "facing", compass_name(player->facing), "position",
                  triple(player->position), "objects", objects_of(&scene->room, true));
    g_autofree char *line = json_dumps(tick, JSON_REAL_PRECISION(12));
    return fprintf(stream, "%s\n", line) > 0;
}

json_t *json_of_room(const Room *room) {
    json_t *exits = json_array();
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Compass side = compass_clockwise(i);
        const Door door = room_door(room, side);
        if (door.present) {
            json_array_append_new(exits,
                                  json_pack("{ss so si}", "side", compass_name(side), "to",
                                            room_id(room_neighbour(room->id, side)), "z", door.z));
        }
    }
    return json_pack("{so s[iii] si so so}", "id", room_id(room->id), "size", room->half_size[0],
                     room->half_size[1], room->floor, "colour", room->ink, "exits", exits,
                     "objects", objects_of(room, false));
}

#include "hook/pilot.h"
#include "hook/record.h"
#include "hook/rooms.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

enum { PC_ROOM_BUILT = 0xD1F5 };

/* Compares with the object table as the game's builder leaves it. Returns the count. */
static int compare_with_builder(Game *game, const Room *room) {
    g_autofree Watch *watch = g_new0(Watch, 1);
    watch->at[PC_ROOM_BUILT] = 1;
    cr_assert(pilot_send_to_room(game, room));
    cr_assert(spectrum_run(&game->spectrum, UINT64_MAX, (Probes){.watch = watch}));
    const uint8_t *memory = game->spectrum.memory;
    cr_expect_arr_eq(
        memory + 0x5BAB,
        ((uint8_t[]){room->half_size[0], room->half_size[1], 64 + room->ink, room->floor}), 4);

    int count = 0;
    for (int slot = 4; slot < 40; slot++) {
        const uint8_t *record = memory + 0x5C08 + 32 * slot;
        const SceneObject *object = &room->objects[slot];
        cr_assert_eq(object->graphic, record[0], "room %02X, slot %d", room->id, slot);
        if (object->graphic) {
            cr_expect_arr_eq(object->position, record + 1, 3, "room %02X, slot %d", room->id, slot);
            cr_expect_arr_eq(object->size, record + 4, 3, "room %02X, slot %d", room->id, slot);
            cr_expect_eq(object->mirrored, record[7] >> 6 & 1);
            cr_expect_str_neq(object->kind, "unknown");
            count++;
        }
    }
    return count;
}

Test(rooms, all_equal_what_the_games_own_builder_writes) {
    g_autofree Game *fresh = open_real_game(PUBLIC_Z80);
    g_autofree Game *game = start_real_game();
    g_autoptr(GArray) rooms = rooms_decode(&knight_lore, fresh->spectrum.memory);
    cr_assert_eq(rooms->len, 128);
    int objects = 0;
    for (guint i = 0; i < rooms->len; i++) {
        objects += compare_with_builder(game, &g_array_index(rooms, Room, i));
    }
    cr_expect_eq(objects, 3550);
}

Test(rooms, every_exit_has_a_door_back) {
    g_autofree Game *game = open_real_game(PUBLIC_SNA);
    g_autoptr(GArray) rooms = rooms_decode(&knight_lore, game->spectrum.memory);
    int exits = 0;
    int raised = 0;
    for (guint i = 0; i < rooms->len * COMPASS_POINTS; i++) {
        const Room *room = &g_array_index(rooms, Room, i / COMPASS_POINTS);
        const Compass side = i % COMPASS_POINTS;
        const Door door = room_door(room, side);
        if (door.present) {
            const Room *beyond = rooms_find(rooms, room->beyond[side]);
            cr_assert(beyond && room_door(beyond, (side + 2) % COMPASS_POINTS).present);
            exits++;
            raised += door.z == 176;
        }
    }
    cr_expect_eq(exits, 286);
    cr_expect_eq(raised, 26);
}

Test(rooms, the_player_can_be_sent_to_each_and_arrives_in_a_door_facing_in) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GArray) rooms = rooms_decode(&knight_lore, game->spectrum.memory);
    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        cr_assert(pilot_send_to_room(game, room));
        run_ticks(game, 0, 1);
        const SceneObject *player = &game->scene.room.objects[SCENE_PLAYER_SLOT];
        const Door behind = room_door(room, (player->facing + 2) % COMPASS_POINTS);
        cr_expect_eq(game->scene.room.id, room->id);
        cr_expect(game->scene.cut);
        cr_expect_eq(game->scene.status.lives, 4);
        cr_expect(behind.present && behind.z == player->position[2] &&
                      abs(behind.centre[0] - player->position[0]) +
                              abs(behind.centre[1] - player->position[1]) <=
                          2,
                  "room %02X", room->id);
    }
}

Test(rooms, what_is_called_deadly_moving_or_pushable_is_so_in_the_running_game) {
    enum { STATE = 13, KILLS_ON_TOUCH = 0x20, MOVABLE = 0x04 };
    g_autofree Game *game = start_real_game();
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    g_autoptr(GHashTable) unmoved = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) moved = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        cr_assert(pilot_send_to_room(game, room));
        run_ticks(game, 0, 12);
        for (int slot = game->profile->first_room_slot; slot < game->profile->slots; slot++) {
            const SceneObject *built = &room->objects[slot];
            const uint8_t *record = record_of(game->profile, game->spectrum.memory, slot);
            if (object_is_solid(built) && !built->gate) {
                cr_expect_eq(!!(built->behaviour & DEADLY), !!(record[STATE] & KILLS_ON_TOUCH),
                             "%s in %02X", built->kind, room->id);
                cr_expect(!(built->behaviour & PUSHABLE) || record[RECORD_FLAGS] & MOVABLE);
            }
            if (built->behaviour & MOVING) {
                g_hash_table_add(memcmp(built->position, record + RECORD_POSITION, 3) ? moved
                                                                                      : unmoved,
                                 (void *)built->kind);
            }
        }
    }
    g_autoptr(GList) kinds = g_hash_table_get_keys(unmoved);
    for (const GList *kind = kinds; kind; kind = kind->next) {
        cr_expect(g_hash_table_contains(moved, kind->data), "no %s moved", (char *)kind->data);
    }
    cr_expect_geq(g_hash_table_size(moved), 8);
}

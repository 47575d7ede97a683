/* The encoder against the game's own table and its own builder. */
#include "hook/editing/refit.h"
#include "hook/editing/room_encoder.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static const RoomLimits small_game = {.bytes = 24,
                                      .slots = 12,
                                      .sizes = 2,
                                      .block_types = 3,
                                      .backgrounds = 2,
                                      .block_slots = {1, 1, 2},
                                      .background_slots = {2, 1}};

static GBytes *encode(const RoomEntry *entries, guint count, GError **error) {
    g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(RoomEntry));
    return room_table_encode(&small_game, g_array_append_vals(array, entries, count), error);
}

static void expect_refusal(const char *words, const RoomEntry *entries, guint count) {
    g_autoptr(GError) error = nullptr;
    cr_assert_null(encode(entries, count, &error), "%s", words);
    cr_expect(strstr(error->message, words), "%s", error->message);
}

Test(encoder, groups_blocks_tightly_and_leaves_out_a_needless_marker) {
    RoomEntry rooms[] = {
        {.id = 5, .ink = 6, .size_index = 1, .background_count = 1, .backgrounds = {1}},
        {.id = 9,
         .block_count = 10,
         .blocks = {[1].starts_group = true, [9] = {.type = 2, .cell = {1, 2, 3}}}},
    };
    rooms[1].blocks[2].starts_group = true;
    g_autoptr(GBytes) table = encode(rooms, 2, nullptr);
    const uint8_t expected[] = {5, 3, 14, 1, 9, 16, 0, 0xFF, 7,  0,   0,
                                0, 0, 0,  0, 0, 0,  0, 0,    16, 0xD1};
    cr_assert_eq(g_bytes_get_size(table), sizeof expected);
    cr_expect_arr_eq(g_bytes_get_data(table, nullptr), expected, sizeof expected);
}

Test(encoder, refuses_what_the_builder_would_misread) {
    const RoomEntry plain = {.id = 7, .block_count = 9};
    expect_refusal("no rooms", nullptr, 0);
    expect_refusal("0x07 is there twice", (RoomEntry[]){plain, plain}, 2);
    expect_refusal("need 25 bytes", (RoomEntry[]){plain, {.block_count = 5}}, 2);
    expect_refusal("nothing in it", &(RoomEntry){.id = 1}, 1);
    expect_refusal("objects: 13", &(RoomEntry){.block_count = 12, .blocks = {{.type = 2}}}, 1);
    expect_refusal("objects: 14", &(RoomEntry){.background_count = 7}, 1);
    expect_refusal("colour 8", &(RoomEntry){.ink = 8}, 1);
    expect_refusal("size 2", &(RoomEntry){.size_index = 2}, 1);
    expect_refusal("background 255", &(RoomEntry){.background_count = 1, .backgrounds = {255}}, 1);
    expect_refusal("type 3", &(RoomEntry){.block_count = 1, .blocks = {{.type = 3}}}, 1);
    expect_refusal("height 4", &(RoomEntry){.block_count = 1, .blocks = {{.cell = {0, 0, 4}}}}, 1);
}

/* The game's table, without the room `gone` and the last few blocks of room 0x01. */
static GBytes *table_without(const Game *game, int gone, int blocks) {
    const RoomLimits limits = room_limits(game->profile, game->spectrum.memory);
    g_autoptr(GArray) entries = room_table_read(game->profile, game->spectrum.memory);
    g_array_index(entries, RoomEntry, 1).block_count -= blocks;
    for (guint i = 0; i < entries->len; i++) {
        if (g_array_index(entries, RoomEntry, i).id == gone) {
            g_array_remove_index(entries, i);
        }
    }
    return room_table_encode(&limits, entries, nullptr);
}

Test(encoder, gives_back_the_games_own_table) {
    g_autofree Game *game = open_real_game(PUBLIC_SNA);
    const Tables tables = profile_tables(game->profile, game->spectrum.memory);
    g_autoptr(GBytes) table = table_without(game, -1, 0);
    cr_assert_eq(g_bytes_get_size(table), 2432);
    cr_expect_arr_eq(g_bytes_get_data(table, nullptr), game->spectrum.memory + tables.rooms, 2432);
}

/* Looking for a room that is gone takes the game across the spare bytes, an odd or even number. */
Test(encoder, leaves_spare_bytes_that_the_game_passes_over) {
    g_autofree Game *whole = start_real_game();
    bool parities[2] = {false, false};
    for (int blocks = 0; blocks < 4; blocks++) {
        g_autofree Game *game = g_memdup2(whole, sizeof *game);
        g_autoptr(GBytes) table = table_without(game, 0x00, blocks);
        parities[g_bytes_get_size(table) % 2] = true;
        room_table_write(game->profile, game->spectrum.memory, table);
        g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
        cr_expect_eq(rooms->len, 127);
        cr_assert(pilot_send_to_room(game, &(Room){.id = 0x00, .floor = 128}));
        run_ticks(game, 0, 20);
        for (int slot = game->profile->first_room_slot; slot < SCENE_SLOTS; slot++) {
            cr_expect_eq(game->scene.room.objects[slot].graphic, 0);
        }
        visit_room(game, 0xFF);
        cr_expect_eq(game->scene.room.objects[game->profile->first_room_slot].role, ROLE_ARCH);
    }
    cr_expect(parities[0] && parities[1]);
}

Test(refit, takes_the_player_and_a_charm_out_of_a_room_that_is_gone) {
    g_autofree Game *game = start_real_game();
    uint8_t *memory = game->spectrum.memory;
    g_autoptr(GArray) homes = rooms_charm_homes(game->profile, memory);
    const CharmHome *home = &g_array_index(homes, CharmHome, 0);
    memcpy(memory + home->address + 5, (uint8_t[]){128, 128, 128, 0x02}, 4);
    visit_room(game, 0x02);
    const int lives = game->scene.status.lives;
    g_autoptr(GBytes) table = table_without(game, 0x02, 0);
    Refit refit;
    cr_assert(refit_rooms(game, table, &refit));
    run_ticks(game, 0, 30);
    cr_expect(room_is_start(game->profile, memory, game->scene.room.id));
    cr_expect_eq(game->scene.status.lives, lives);
    cr_expect_eq(refit.charms_moved, 1);
    cr_expect_eq(memory[home->address + 8], home->room);
}

Test(refit, lets_the_builder_finish_with_the_old_table) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    const Room *room = rooms_find(rooms, 0xF0);
    g_autoptr(GBytes) table = table_without(game, 0x02, 0);
    cr_assert(pilot_send_to_room(game, room));
    for (int part = 0; part < 20; part++) {
        game_run(game, spectrum_now(&game->spectrum) + 15000, (Probes){});
        g_autofree Game *copy = g_memdup2(game, sizeof *game);
        Refit refit;
        cr_assert(refit_rooms(copy, table, &refit));
        cr_expect_eq(refit.entered, -1);
        run_ticks(copy, 0, 1);
        for (int slot = game->profile->first_room_slot; slot < game->profile->slots; slot++) {
            cr_assert_str_eq(copy->scene.room.objects[slot].kind, room->objects[slot].kind);
        }
    }
}

/* `export` and `import` as a user runs them, with the real Tiled in between. */
#include "emu/formats/snapshot.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

#define IMPORT "filmation import c.world --into game -o new.szx"
#define TILED "HOME=. QT_QPA_PLATFORM=offscreen timeout -s KILL 60 tiled"

/* For jq: room 0x00's first block, and a way to set a property. */
#define FIRST ".layers[1].objects[0]"
#define SET(name, value) "(.properties[] | select(.name == \"" name "\")).value = " value
#define WITHOUT(id) "del(.maps[] | select(.fileName == \"c-" id ".tmj\"))"

TestSuite(tiled, .init = scratch_enter, .fini = scratch_leave);

static void export_castle(const char *options) {
    need_program("jq");
    link_real_file(PUBLIC_SNA, "game");
    g_free(shell_ok("filmation export game -o c.world %s", options));
}

static void edit(const char *file, const char *filter) {
    g_free(shell_ok("jq '%s' %s > edited && mv edited %s", filter, file, file));
}

static Game *open_result() {
    Game *game = open_real_game(PUBLIC_SNA);
    g_autoptr(GBytes) szx = read_file("new.szx");
    SnapshotInfo info;
    cr_assert(snapshot_load(&game->spectrum, szx, "new.szx", &info, nullptr));
    game_attach(game);
    return game;
}

static void expect_no_change() {
    g_autofree char *output = shell_ok(IMPORT " 2>&1");
    cr_expect_str_eq(output, "128 rooms, 2432 of 2432 bytes used, 0 free; no room changed\n");
    g_autofree Game *before = open_real_game(PUBLIC_SNA);
    g_autofree Game *after = open_result();
    cr_expect_arr_eq(after->spectrum.memory, before->spectrum.memory, MEMORY_SIZE);
}

static RoomEntry first_entry() {
    g_autofree Game *game = open_result();
    g_autoptr(GArray) entries = room_table_read(game->profile, game->spectrum.memory);
    return g_array_index(entries, RoomEntry, 0);
}

static int first_block_slot(const Room *room) {
    int slot = 0;
    while (g_strcmp0(room->objects[slot].kind, "block") != 0) {
        cr_assert_lt(++slot, SCENE_SLOTS);
    }
    return slot;
}

Test(tiled, changes_no_byte_there_and_back) {
    export_castle("");
    expect_no_change();
    g_free(shell_ok("filmation export game -o again/c.world && cd again && "
                    "for f in c*.* */*; do cmp $f ../$f || exit; done"));
}

Test(tiled, plays_a_block_that_tiled_moved_here_and_in_fuse) {
    need_program("tiled");
    need_program("fuse-sdl");
    export_castle("");
    g_free(shell_ok("mkdir -p tiled/extensions && cp '" SOURCE_FOLDER
                    "/tests/tiled/move_block.js' tiled/extensions && " TILED
                    " --export-map move-block c-00.tmj \"$PWD/c-00.tmj\""));
    expect_said(IMPORT, "2432 of 2432 bytes used, 0 free; changed 0x00\n");

    g_autofree Game *original = start_real_game();
    visit_room(original, 0x00);
    const int slot = first_block_slot(&original->scene.room);
    const int x = original->scene.room.objects[slot].position[0] + 2 * CELL_WIDTH;
    g_autofree Game *game = open_result();
    cr_assert(pilot_send_to_room(game, &original->scene.room));
    save_machine("entering.szx", &game->spectrum);
    run_ticks(game, 0, 30);
    cr_expect_eq(game->scene.room.objects[slot].position[0], x);

    g_autofree char *seen = shell_ok(
        "HOME=. SDL_VIDEODRIVER=dummy timeout -s KILL 60 fuse-sdl --no-sound --speed 10000 "
        "--machine 48 --rom-48 " OPENSE_ROM " --debugger-command '"
        "break %d\nignore 1 30\ncommands 1\nprint [%d]\nexit 0\nend' entering.szx | grep ^0x",
        game->profile->pc.drawn, game->profile->at.objects + slot * RECORD_BYTES + RECORD_POSITION);
    cr_expect_eq(strtol(seen, nullptr, 16), x, "%s", seen);
}

Test(tiled, reads_every_form_that_tiled_saves) {
    need_program("tiled");
    export_castle("");
    edit("c-10.tmj", SET("doors", "\"north-arch\\nsouth-raised-arch\\nsouth-raised-block\""));
    g_free(shell_ok(TILED " --export-map c-10.tmj 'stair é.tmx' && " TILED
                          " --export-tileset c.tsj c.tsx && sed -i s/c.tsj/c.tsx/ stair*.tmx && "
                          "sed -i 's/c-10.tmj/stair é.tmx/' c.world && " TILED
                          " --export-map json c-1D.tmj c-1D.tmj && " TILED
                          " --export-map json --embed-tilesets --resolve-types-and-properties "
                          "--minimize c-14.tmj c-14.tmj"));
    expect_no_change();
}

Test(tiled, reads_a_map_however_it_is_arranged) {
    export_castle("");
    edit("c-00.tmj", "(.. | objects | select(.type == \"int\")) |= (.value |= tostring) | "
                     ".layers[].visible = false | .layers[1].objects += [{x: 3, point: true}] | "
                     ".layers[1:][].offsety -= 5 | .layers |= [{offsety: 5, layers: reverse}]");
    edit("c-01.tmj", SET("colour", "\"Green\"") " | .tilesets[0].firstgid = 40 | "
                                                ".layers[1:][].objects[].gid += 39");
    edit("c.world", ".maps |= reverse | .maps[3].x += 40");
    g_free(shell_ok("sed -i '1s/^/\\xEF\\xBB\\xBF/; s/$/\\r/' c.world c-02.tmj"));
    expect_no_change();
}

Test(tiled, puts_new_and_copied_blocks_where_they_cost_least) {
    export_castle("");
    edit("c.world", WITHOUT("02"));
    edit("c-00.tmj", "del(.layers[4].objects[0, 1]) | .layers[1].objects += "
                     "[{id: 40, gid: 1, x: 128, y: 16}, (" FIRST " | .id = 41 | .gid = 22)]");
    g_free(shell_ok(IMPORT));
    const RoomEntry entry = first_entry();
    cr_assert_eq(entry.block_count, 16);
    cr_expect_arr_eq(entry.blocks[13].cell, ((uint8_t[]){7, 7, 0}), 3);
    cr_expect(entry.blocks[14].type == 21 && entry.blocks[15].type == 21);
    cr_expect_eq(entry.bytes, 26);
}

Test(tiled, adds_moves_and_deletes_rooms_with_warnings) {
    export_castle("");
    edit("c.world",
         WITHOUT("88") " | " WITHOUT("6D") " | .maps += [.maps[2] | .x += 768 | .y += 384]");
    edit("c-00.tmj", SET("size", "\"4x8\"") " | .layers[1].objects += [" FIRST " | .id = 40]");
    g_autofree char *output = shell_ok(IMPORT " 2>&1");
    static const char *const expected[] = {
        "changed 0x00; added 0x05; deleted 0x6D, 0x88",
        "c-02.tmj is room 0x05, by its place",
        "room 0x78: its north door leads nowhere",
        "room 0x05: its west door leads nowhere: room 0x04 has no door back",
        "room 0x00: its east door cannot be reached",
        "is beyond the floor",
        "is there twice",
        "room 0x88: its cauldron is gone",
        "room 0x6D: it is gone, so the charm",
        "no way leads from a start room to 0x98, 0xA8, 0x05",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        cr_expect(strstr(output, expected[i]), "no \"%s\" in %s", expected[i], output);
    }
}

Test(tiled, keeps_the_other_rooms_and_rebuilds_the_players_in_a_save) {
    export_castle("--room 00");
    expect_no_change();
    g_autofree Game *saved = start_real_game();
    visit_room(saved, 0x00);
    save_machine("save.szx", &saved->spectrum);
    edit("c-00.tmj", SET("colour", "2") " | " FIRST ".x += 32");
    expect_said("filmation import c.world --into save.szx -o new.szx", "door of room 0x00");
    g_autofree Game *game = open_result();
    run_ticks(game, 0, 30);
    const int slot = first_block_slot(&game->scene.room);
    cr_expect_eq(game->scene.room.ink, 2);
    cr_expect_eq(game->scene.room.objects[slot].position[0],
                 saved->scene.room.objects[slot].position[0] + 32);
    cr_expect_eq(game->scene.status.lives, saved->scene.status.lives);
}

Test(tiled, refuses_and_writes_nothing) {
    export_castle("");
    static const char *const cases[][3] = {
        {"c-00.tmj", FIRST ".x += 3", "c-00.tmj: room 0x00: object 1 on layer \"height 0\" is off"},
        {"c-00.tmj", FIRST ".y = 144", "outside the map"},
        {"c-00.tmj", ".layers[1].offsety = -48", "the layer's offset is 0, -48"},
        {"c-00.tmj", FIRST ".gid = 30", "not one of the game's blocks"},
        {"c-00.tmj", FIRST ".gid += 2147483648", "flipped"},
        {"c-00.tmj", FIRST ".type = \"chest\"", "Replace Tile"},
        {"c-00.tmj", FIRST " |= {template: \"a.tx\"}", "Detach"},
        {"c-00.tmj", FIRST ".properties[0].value = \"soon\"", "`order` that is not a number"},
        {"c-00.tmj", ".layers += [{type: \"tilelayer\"}]", "tile layer"},
        {"c-00.tmj", ".layers[1].objects += [" FIRST "]", "2433 bytes"},
        {"c-00.tmj", ".layers[1].objects += .layers[2].objects", "0x00 has too many objects: 37"},
        {"c-00.tmj", ".layers[1].objects += [range(300) as $i | " FIRST "]", "too many objects"},
        {"c-00.tmj", SET("colour", "8"), "\"8\" for `colour`"},
        {"c-00.tmj", SET("doors", "\"hatch\""), "north-arch"},
        {"c-00.tmj", "del(.properties[0])", "lacks the property `colour`"},
        {"c-00.tmj", ".orientation = \"orthogonal\"", "not an isometric map"},
        {"c-00.tmj", ".tilesets[0].source = \"lost.tsj\"", "lost.tsj: cannot be read"},
        {"c.world", WITHOUT("2F"), "has no room 0x2F"},
        {"c.world", ".maps += [.maps[0]]", "both lie at room 0x00"},
        {"c.world", ".maps[0].x = -512", "outside the castle"},
        {"c.world", ".maps[0].x = 256", "between rooms"},
        {"c.world", ".maps[0].fileName = \"lost.tmj\"", "lost.tmj: cannot be read"},
        {"c.world", ".maps[0].fileName = \"game\"", "not a file of Tiled's"},
        {"c.world", ".maps = []", "lists no maps"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(shell_ok("cp %s kept", cases[i][0]));
        edit(cases[i][0], cases[i][1]);
        expect_failure(1, cases[i][2], IMPORT);
        g_free(shell_ok("mv kept %s && test ! -e new.szx", cases[i][0]));
    }
    expect_failure(1, "also an input", "filmation import c.world --into game -o c-00.tmj");
    expect_failure(1, "also an input", "cp game d.tsj && filmation export d.tsj -o d.world");
    expect_failure(1, "f-10.tmj: is there already and differs",
                   "filmation export game -o f.world && filmation export game -o f.world && "
                   "echo >> f-10.tmj && rm f-00.tmj && filmation export game -o f.world");
    cr_expect_not(g_file_test("f-00.tmj", G_FILE_TEST_EXISTS));
    expect_failure(1, "has no room 0x05", "filmation export game -o e.world --room 5");
}

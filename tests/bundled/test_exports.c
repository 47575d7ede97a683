/* The commands that write a game out, and `import`, which reads it back. */
#include "hook/editing/room_encoder.h"
#include "snapshots/broomhold/art/graphics.h"
#include "tests/bundled/keep.h"
#include "tests/support/command.h"

#include <criterion/criterion.h>

#define IMPORT "filmation import keep.world --into broomhold -o new.szx"

TestSuite(exports, .init = keep_set_up, .fini = scratch_leave);

Test(exports, sprites_saves_every_graphic_and_gives_a_wall_back_as_it_was_drawn) {
    g_free(shell_ok("filmation sprites broomhold -o out"));
    expect_count("jq '.sprites | length' out/index.json", G_COUNT - 2);
    g_free(shell_ok("cd out && jq -r '.sheet, .sprites[].file' index.json | xargs ls"));

    /* The build slants this drawing, and the command must undo that. */
    g_autofree char *drawing = shell_ok("sed -n '/^= wall 0/,/^$/p' "
                                        "'%s/snapshots/broomhold/art/drawings.txt' | sed 1d | "
                                        "tr -d '\\n'",
                                        SOURCE_FOLDER);
    g_autofree char *path = g_strdup_printf("out/wall-%03d.png", G_WALL);
    g_auto(Snap) wall = snap_read(path);
    cr_assert_eq((size_t)wall.width * wall.height, strlen(drawing));
    for (size_t i = 0; drawing[i]; i++) {
        cr_assert_eq(wall.rgb[3 * i] > 127, drawing[i] == '#', "pixel %zu", i);
    }
}

/* Adds a toadstool to the cell, in the way from the middle to the door, and saves new.szx. */
static void import_a_toadstool() {
    g_free(shell_ok("filmation export broomhold -o keep.world"));
    expect_said(IMPORT, "no room changed");
    g_free(shell_ok("jq --slurpfile set keep.tsj '.layers[1].objects += [{id: 999, x: 96, y: 80, "
                    "gid: ($set[0].tiles[] | select(.type == \"spring\").id + 1)}]' keep-42.tmj "
                    "> edited && mv edited keep-42.tmj"));
    expect_said(IMPORT, "changed 0x42\n");
}

Test(exports, a_block_added_to_a_tiled_map_stops_her_in_the_imported_game) {
    import_a_toadstool();
    expect_count("ls keep-*.tmj | wc -l", keep_count_maps());
    g_free(shell_ok("filmation info new.szx > info && ! grep original info"));
    g_free(shell_ok("echo 0 A > walk.keys"));
    expect_json("filmation trace new.szx --ticks 40 --keys walk.keys",
                "last | .room == \"0x42\" and .player.position == [152 - 8 - 5, 128, 128] and "
                "[.objects[] | select(.kind == \"spring\").position] == [[152, 120, 128]]");
    g_free(shell_ok("sed -i s/east-arch/east-moat/ keep-42.tmj && rm new.szx"));
    expect_failure(1, "keep-42.tmj", IMPORT);
    cr_expect_not(g_file_test("new.szx", G_FILE_TEST_EXISTS));
}

/* As when a modder has added to each list, and then opens a save from before that. */
Test(exports, a_later_build_finds_no_more_kinds_of_piece_in_a_save_than_it_has) {
    g_autofree Game *game = keep_start();
    Profile later = broomhold;
    later.room_sizes++;
    later.block_types += 2;
    later.backgrounds++;
    const RoomLimits limits = room_limits(&later, game->spectrum.memory);
    cr_expect_eq(limits.sizes, broomhold.room_sizes);
    cr_expect_eq(limits.block_types, broomhold.block_types);
    cr_expect_eq(limits.backgrounds, broomhold.backgrounds);
}

Test(exports, the_poster_shows_an_edit_in_its_own_room_and_nowhere_else) {
    import_a_toadstool();
    g_free(shell_ok("filmation map broomhold -o old.png && filmation map new.szx -o new.png"));
    g_auto(Snap) before = snap_read("old.png");
    g_auto(Snap) after = snap_read("new.png");
    Region around;
    cr_expect_gt(snap_count_changes(&before, &after, &around), 300);
    /* The cell is the furthest room to the left. */
    cr_expect(around.right < 25 && around.bottom - around.top < 6, "%d to %d, %d to %d",
              around.left, around.right, around.top, around.bottom);
    cr_expect_gt(snap_count_hue(&after, around, 0), snap_count_hue(&before, around, 0) + 100);
}

Test(exports, the_atlas_opens_in_a_browser_at_the_room_in_its_address) {
    g_free(shell_ok("filmation map broomhold -o atlas.html"));
    expect_output("cat atlas.html", "<title>Broomhold atlas</title>");
    expect_count("grep -o 'data:image/[a-z]*;base64,[^\"]*' atlas.html | sort -u | wc -l",
                 keep_count_maps());
    need_program("chromium");
    g_free(
        shell_ok("HOME=. timeout -s KILL 120 chromium --headless --no-sandbox --disable-gpu "
                 "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
                 "--dump-dom \"file://$PWD/atlas.html#43\" | sed '/<script/,/<.script>/d' > seen"));
    expect_count("grep -o 'class=\"room[ \"]' seen | wc -l", keep_count_maps());
    expect_output("grep -o '<[^>]*chosen[^>]*>' seen", "#0x43");
}

Test(exports, a_game_whose_table_is_empty_is_neither_exported_nor_timed) {
    g_autofree Game *game = keep_start();
    uint8_t *memory = game->spectrum.memory;
    memcpy(memory + broomhold.table_operands.rooms_end, memory + broomhold.table_operands.rooms, 2);
    save_machine("empty.szx", &game->spectrum);
    expect_failure(1, "has no rooms", "filmation export empty.szx -o out/keep.world");
    expect_failure(1, "has no rooms", "filmation export empty.szx -o out.glb");
    expect_failure(1, "has no rooms", "filmation bench empty.szx --size 64x64");
    g_free(shell_ok("test ! -e out && test ! -e out.glb"));
}

Test(exports, gltf_has_a_solid_for_every_object_that_rooms_lists) {
    g_free(shell_ok("filmation export broomhold -o keep.glb && "
                    "dd if=keep.glb iflag=skip_bytes,count_bytes skip=20 "
                    "count=$(($(od -An -tu4 -j12 -N4 keep.glb))) of=gltf.json"));
    expect_json("{ cat gltf.json; filmation rooms broomhold --format json; }",
                "([.[0].nodes[] | select(.mesh and .extras.graphic).extras | [.kind, .position]] | "
                "sort) == ([.[1].rooms[].objects[] | [.kind, .position]] | sort)");
    expect_json("cat gltf.json", "[.[0].nodes[] | select(.extras.kind == \"perch\").translation | "
                                 "map(. * 14 | round)] == [[0, 10, 0]]");
    need_program("assimp");
    expect_output("assimp info keep.glb", "room 0x42");
    need_program("node");
    if (!g_file_test(SOURCE_FOLDER "/build-tools/node_modules", G_FILE_TEST_EXISTS)) {
        skip_without("gltf-validator, which ./check installs,");
    }
    expect_json("'" SOURCE_FOLDER "/scripts/validate-glb.sh' keep.glb",
                ".[0].issues | .numErrors == 0 and .numWarnings == 0");
}

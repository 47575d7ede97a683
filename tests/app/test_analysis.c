/* `rooms` and `trace` as data, read by other programs. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static void set_up() {
    scratch_enter();
    g_free(shell_ok("mkdir -p filmation/games"));
    link_real_file(PUBLIC_Z80, "filmation/games/game");
    g_free(shell_ok("filmation rooms knight-lore --format json > rooms.json"));
}

TestSuite(analysis, .init = set_up, .fini = scratch_leave);

#define VALIDATE "/usr/bin/jsonschema " SOURCE_FOLDER "/docs/rooms.schema.json"

Test(analysis, the_json_fits_its_schema_and_has_the_tables_own_facts) {
    g_free(shell_ok(
        VALIDATE
        " < rooms.json && ! jq 'del(.rooms[5].objects[0].background)' rooms.json | " VALIDATE
        " 2> /dev/null"));
    expect_output("jq -c '.summary | [.rooms, .objects, .charms, ([.kinds[]] | add)]' rooms.json",
                  "[128,3550,32,3550]");
    expect_output("jq -c '.rooms[0] | [.id, .size, .colour, .address, .exits[0], "
                  ".objects[0].position]' rooms.json",
                  "[\"0x00\",[64,64,128],3,\"0x6251\",{\"side\":\"north\",\"to\":\"0x10\",\"z\":"
                  "128,\"portcullis\":false},[141,196,128]]");
    expect_count("jq '[.rooms[].bytes] | add' rooms.json", 2432);
    expect_count("jq '[.rooms[].exits[] | select(.z == 176)] | length' rooms.json", 26);
    expect_output("jq -c '[.rooms[] | select(.start).id]' rooms.json",
                  "[\"0x2F\",\"0x44\",\"0x8F\",\"0xB3\"]");
    expect_output("jq '([.rooms[].exits[] | select(.portcullis)] | length) == "
                  "([.rooms[].backgrounds[] | select(. >= 8 and . <= 11)] | length)' rooms.json",
                  "true");
    expect_output("jq '[.rooms[].objects[] | select(.kind == \"spikes\") | .position[0] == 72 + 16 "
                  "* .cell[0] and .block_type == 5] | length > 99 and all' rooms.json",
                  "true");
}

Test(analysis, the_table_and_the_csv_have_a_row_for_each_object) {
    expect_count("filmation rooms knight-lore --format csv | awk -F, 'NF == 18' | wc -l", 3551);
    expect_output("filmation rooms knight-lore --room 0e --format CSV",
                  "\n0x0E,22,181,fire,104,104,128,6,6,12,false,,10,2,2,0,deadly moving,0x");
    expect_count(
        "for id in 0x0E 0e '$0E' 0Eh; do filmation rooms knight-lore --room $id; done | grep -c "
        "'^Room 0x0E: cyan, 128 x 64. Exits: east to 0x0F, west to 0x0D$'",
        4);
    expect_output("filmation rooms knight-lore", "In all: rooms 128, objects 3550");
    expect_failure(1, "has no room 0x05", "filmation rooms knight-lore --room 5");
}

Test(analysis, rooms_are_the_same_from_a_save) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    game->spectrum.memory[game->profile->at.lives] = 99;
    for (int tick = 0; tick < 600; tick++) {
        tick % 200 ? run_ticks(game, random_play_keys(random), 1)
                   : visit_room(game, (uint8_t[]){0x40, 0x38, 0x88}[tick / 200]);
    }
    save_machine("saved.szx", &game->spectrum);
    g_free(shell_ok("filmation rooms saved.szx --format json | cmp - rooms.json"));
}

Test(analysis, trace_has_velocities_and_events_and_ends_quietly_on_a_closed_pipe) {
    g_free(shell_ok("printf '0\\n20 A Q\\n24 A\\n60' > keys; filmation trace knight-lore --room e2 "
                    "--ticks 450 --keys keys > trace"));
    expect_output("jq -c 'select(.events) | [.tick, .lives, .events[]]' trace | xargs",
                  "[1,4,room-entered] [31,4,death] [60,3,death] [392,2,transformation]\n");
    expect_output("jq -sc '.[23].objects[0] | [.velocity, .flags]' trace", "[[0,-3,7],124]");
    expect_output("(trap '' PIPE; filmation trace knight-lore --ticks 100000000 2> said; echo $? "
                  ">> said) | head -1 > /dev/null; cat said | xargs echo said",
                  "said 0\n");
}

/* Each is a command, and then the start of what it prints. */
Test(analysis, the_manuals_examples_print_what_it_says) {
    g_autoptr(GBytes) page = read_file(SOURCE_FOLDER "/docs/analysis.md");
    g_auto(GStrv) paragraphs = g_strsplit(g_bytes_get_data(page, nullptr), "\n\n", 0);
    int examples = 0;
    for (char **each = paragraphs; each[0] && each[1]; each++) {
        if (g_str_has_prefix(*each, "    filmation") && strstr(*each, "jq")) {
            g_auto(GStrv) shown = g_strsplit(each[1], "`", 3);
            cr_assert_eq(g_strv_length(shown), 3);
            expect_output(*each, shown[1]);
            examples++;
        }
    }
    cr_expect_eq(examples, 3);
}

/* The analysis commands, as a user runs them, and other programs on what they write. */
#include "tests/sisters/sisters.h"
#include "tests/support/command.h"

TestSuite(commands, .init = scratch_enter, .fini = scratch_leave);

/* As "game". */
static void copy_game(const Sister *sister) {
    need_program("jq");
    g_autofree Game *game = open_game_of(sister->profile);
    save_machine("game", &game->spectrum);
}

SisterTest(commands, info_and_rooms_use_the_games_own_words_and_fit_the_schema) {
    need_program("/usr/bin/jsonschema");
    copy_game(sister);
    g_free(shell_ok(
        "filmation info game > info && grep -q '%s' info && grep -q 'it is the original' info && "
        "filmation rooms game > table && grep -q \"A %s's home\" table && "
        "! grep -iE 'charm|castle|unknown' info table && "
        "filmation rooms game --format json > rooms.json && "
        "jq '.rooms |= .[:20]' rooms.json | /usr/bin/jsonschema '%s/docs/rooms.schema.json'",
        sister->profile->title, sister->profile->words.item, SOURCE_FOLDER));
    expect_count("jq .summary.objects rooms.json", sister->objects);
    expect_count("filmation rooms game --format csv | wc -l", sister->objects + 1);
}

SisterTest(commands, info_counts_a_last_spare_life_in_the_singular) {
    g_autofree Game *game = start_game_of(sister->profile);
    game->spectrum.memory[game->profile->at.lives] = 1;
    save_machine("game", &game->spectrum);
    expect_output("filmation info game", "with 1 spare life\n");
}

SisterTest(commands, a_trace_differs_between_the_paces_only_in_its_seconds) {
    copy_game(sister);
    g_free(shell_ok("printf '0 A\\n30 A Q\\n50 Z\\n52 A W\\n90 X\\n92 A 1\\n' > keys && "
                    "for pace in steady original; do "
                    "filmation trace game --ticks 150 --keys keys --pace $pace > $pace && "
                    "jq -c 'del(.seconds)' $pace > $pace.rest || exit; done && "
                    "cmp steady.rest original.rest && ! cmp -s steady original"));
    expect_output("jq -s '[.[].player.position] | unique | length > 20' steady", "true");
    expect_output("jq -s 'any(has(\"day\") or any(.objects[]; .kind == \"unknown\"))' steady",
                  "false");
}

SisterTest(commands, sprites_has_a_file_for_each_picture_and_wall) {
    copy_game(sister);
    g_free(shell_ok("filmation sprites game -o out && cd out && "
                    "jq -r '.sprites[].file, .walls[].file, .sheet' index.json | xargs ls"));
    expect_count("jq '.walls | length' out/index.json", sister->profile->fires ? 10 : 3);
}

SisterTest(commands, a_room_as_gltf_satisfies_the_validator) {
    copy_game(sister);
    g_free(shell_ok("filmation export game --room %02X -o room.glb", sister->open_room));
    expect_valid_glb("room");
}

SisterTest(commands, tiled_gets_every_block_at_its_height_and_import_refuses) {
    need_program("tmxrasterizer");
    copy_game(sister);
    g_free(shell_ok("filmation export game -o out/w.world && filmation rooms game --format json > "
                    "rooms.json && "
                    "jq -cs '[.[] | [.layers[] | .offsety as $y | .objects[]? | 0 - $y] | unique]' "
                    "out/*.tmj > ours && "
                    "jq -c '[.rooms | sort_by(.id)[] | .size[2] as $floor | [.objects[] | "
                    "select(.cell) | .position[2] - $floor] | unique]' rooms.json > built && "
                    "cmp ours built && ! grep unknown out/w.tsj && "
                    "QT_QPA_PLATFORM=offscreen tmxrasterizer out/w-%02X.tmj room.png",
                    sister->open_room));
    expect_count("jq '[.maps[] | [.x, .y]] | unique | length' out/w.world", sister->rooms);
    expect_failure(1, "can be exported but not imported",
                   "filmation import out/w.world --into game -o new.szx");
}

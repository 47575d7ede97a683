/* What the build makes: files for other emulators, and the game as a modder changes it. */
#include "app/files/game_file.h"
#include "emu/basic.h"
#include "hook/editing/refit.h"
#include "hook/pilot.h"
#include "tests/broomhold/keep.h"
#include "tests/support/command.h"

TestSuite(building, .init = scratch_enter, .fini = scratch_leave);

#define MAKE_TABLE                                                                                 \
    "'" GAME_BUILD "/broomhold-rooms' rooms/keep.world '" GAME_BUILD "/bare.bin' keep.asm keep.d"

/* Files in the current folder come before the real ones. */
#define ASSEMBLE                                                                                   \
    "pasmo --alocal -I '" GAME_SOURCE "' -I '" GAME_BUILD "' -I '" GAME_BUILD                      \
    "/art' --bin snapshot.asm mine.sna"

static void copy_rooms() {
    g_free(shell_ok("cp -r '" GAME_SOURCE "/rooms' ."));
}

Test(building, a_new_map_becomes_a_room_with_its_name) {
    copy_rooms();
    g_free(
        shell_ok("echo '{\"type\": \"world\", \"maps\": ["
                 "{\"fileName\": \"cell.tmx\", \"x\": 1536, \"y\": -256}, "
                 "{\"fileName\": \"dungeon.tmx\", \"x\": 1280, \"y\": -128}]}' > rooms/keep.world; "
                 "sed 's/The Well/The Dungeon/' rooms/well.tmx > rooms/dungeon.tmx; "
                 "sed -i 's/east-arch[^\"]*/south-arch/' rooms/cell.tmx; " MAKE_TABLE
                 " && " ASSEMBLE " && printf '0 X\\n1 A\\n' > keys"));
    expect_output("filmation trace mine.sna --keys keys --ticks 30 | tail -1",
                  "\"room\": \"0x32\"");
    expect_output("grep -ac 'The Dungeon' mine.sna", "1");
}

Test(building, a_caption_that_cannot_be_shown_is_refused_with_its_map) {
    copy_rooms();
    g_free(shell_ok("sed -i 's/The Roof/The Caf\303\251/' rooms/roof.tmx"));
    expect_failure(1, "roof.tmx: its `name` cannot be shown", MAKE_TABLE);
}

Test(building, the_tileset_uses_the_pictures_that_export_makes) {
    g_free(shell_ok("filmation export broomhold -o keep.world && "
                    "grep -o 'keep-pictures/[^\"]*' '" GAME_SOURCE "/rooms/keep.tsx' > named && "
                    "xargs ls < named"));
}

Test(building, a_save_from_a_build_with_its_code_elsewhere_goes_on) {
    g_free(shell_ok("{ echo ' ds 301'; cat '" GAME_BUILD "/art/font.asm'; } > font.asm; " ASSEMBLE
                    " && ! cmp -s mine.sna '" GAME_BUILD "/broomhold.sna' && "
                    "printf '0 0\\n100 A\\n' > keys && "
                    "filmation run mine.sna --keys keys --frames 300 --save save.szx"));
    expect_output("filmation trace save.szx --ticks 1", "\"room\": \"0x43\"");
}

Test(building, a_game_that_loses_its_room_table_in_the_next_tick_is_not_given_another) {
    enum { LD_NN_A = 0x32, XOR_A = 0xAF, RET = 0xC9, HIGH_BYTE = BROOMHOLD_TO_ROOMS_END + 1 };
    g_autofree Game *game = KEEP();
    memcpy(game->spectrum.memory + label("read_controls"),
           (uint8_t[]){XOR_A, LD_NN_A, HIGH_BYTE & 0xFF, HIGH_BYTE >> 8, RET}, 5);
    g_autoptr(GBytes) table = g_bytes_new((uint8_t[]){FIRST_ROOM, 3, 7, 0}, 4);
    cr_expect_not(refit_rooms(game, table, &(Refit){}));
}

Test(building, it_is_offered_after_the_users_own_games) {
    g_autoptr(GPtrArray) before = game_file_candidates();
    const bool had_any = game_file_user_has_any(OPENSE_ROM);
    g_free(shell_ok("mkdir -p filmation/games && echo notes > filmation/games/notes.txt"));
    cr_expect_eq(game_file_user_has_any(OPENSE_ROM), had_any);
    g_free(shell_ok("cp '" GAME_BUILD "/broomhold.tap' filmation/games/mine"));
    cr_expect(game_file_user_has_any(OPENSE_ROM));
    g_autoptr(GPtrArray) after = game_file_candidates();
    cr_assert_eq(after->len, before->len + 2);
    cr_expect_str_eq(after->pdata[after->len - 1], "broomhold");
}

enum { BARRACKS = 0xA6, FUSE_TICKS = 100, SCREEN_STRIDE = 37 };

/* A script for Fuse's debugger, which cannot press a key. It starts a game in the barracks, and
 * prints a spread of the screen's bytes when the guards have been busy for a while. */
static char *fuse_script(const Game *game, GString *expected) {
    GString *script = g_string_new("");
    g_string_printf(script,
                    "tbreak %d\ncommands 1\nset %d %d\nset z80:pc %d\ncontinue\nend\n"
                    "break %d\nignore 2 %d\ncommands 2\n",
                    BROOMHOLD_MARK_MENU, label("start_room"), BARRACKS, label("new_game"),
                    BROOMHOLD_MARK_SAMPLE, FUSE_TICKS - 1);
    for (int at = 0x4000; at < 0x5B00; at += SCREEN_STRIDE) {
        g_string_append_printf(script, "print [%d]\n", at);
        g_string_append_printf(expected, "0x%x\n", game->spectrum.memory[at]);
    }
    g_string_append(script, "exit 0\nend");
    return g_string_free(script, FALSE);
}

Test(building, fuse_shows_the_same_picture_from_the_snapshot_and_from_the_tape) {
    need_program("fuse-sdl");
    g_autofree Game *game = switch_on();
    game->spectrum.memory[label("start_room")] = BARRACKS;
    cr_assert(pilot_start(game));
    run_ticks(game, 0, FUSE_TICKS);
    g_autoptr(GString) expected = g_string_new("");
    g_autofree char *script = fuse_script(game, expected);
    g_autofree Spectrum *loading = new_spectrum();
    basic_enter_load(loading, false);
    save_machine("loading.szx", loading);
    static const char *const ways[] = {
        "'" GAME_BUILD "/broomhold.sna'",
        "--no-auto-load --snapshot loading.szx --tape '" GAME_BUILD "/broomhold.tap'",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *shown = shell_ok(
            "HOME=. SDL_VIDEODRIVER=dummy timeout -s KILL 60 fuse-sdl --no-sound --speed 10000 "
            "--machine 48 --rom-48 " OPENSE_ROM " --debugger-command '%s' %s | grep ^0x",
            script, ways[i]);
        cr_expect_str_eq(shown, expected->str, "%s", ways[i]);
    }
}

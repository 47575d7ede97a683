/* Knight Lore in every form that users have it in, each made from one state. Broomhold goes through
 * the forms too, so that they are tested where there is no Knight Lore. */
#include "app/files/game_file.h"
#include "hook/profile.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/snapshots.h"
#include "tests/support/tapes.h"

#include <criterion/criterion.h>

/* Where its program lies, and a room in which the player can walk. */
typedef struct {
    uint16_t first, end;
    uint8_t room;
} Subject;

static Game *game;
static Subject subject;

/* Prints the rooms, and where 30 ticks of walking lead. `arguments` begin with the file, quoted. */
static char *observe(const char *arguments) {
    return shell_ok("filmation rooms %s --format json && echo 0 A > keys && "
                    "filmation trace %s --room %02X --ticks 30 --keys keys | tail -1 | "
                    "grep -o '\"player\": {[^}]*}'",
                    arguments, arguments, subject.room);
}

static char *expected;

static void set_up(Game *chosen, Subject facts) {
    game = chosen;
    subject = facts;
    scratch_enter();
    save_machine("first.szx", &game->spectrum);
    expected = observe("first.szx");
}

static void set_up_knight_lore() {
    set_up(open_real_game(PUBLIC_SNA), (Subject){0x6108, 0xD8F3, 0x44});
    cr_assert(strstr(expected, "\"man\", \"facing\": \"east\", \"position\": [112, 128, 128]"));
}

static void set_up_broomhold() {
    g_autoptr(GameFile) file = game_file_open(broomhold.name, OPENSE_ROM, nullptr, nullptr);
    cr_assert_not_null(file);
    /* At its menu it has a stack, which a .sna needs. */
    spectrum_run(&file->game.spectrum, TSTATES_PER_SECOND, (Probes){});
    set_up(g_memdup2(&file->game, sizeof file->game),
           (Subject){broomhold.pc.entry, broomhold.at.objects, 0x42});
}

static void tear_down() {
    g_free(game);
    g_free(expected);
    scratch_leave();
}

TestSuite(copies, .init = set_up_knight_lore, .fini = tear_down);
TestSuite(bundled_copies, .init = set_up_broomhold, .fini = tear_down);

static void expect_the_game(const char *arguments) {
    g_autofree char *seen = observe(arguments);
    cr_expect(strcmp(seen, expected) == 0, "%s has other rooms, or plays otherwise", arguments);
}

static void expect_the_game_in(GBytes *file, const char *name) {
    write_file(name, file);
    g_bytes_unref(file);
    expect_the_game(name);
}

static void every_snapshot() {
    const Spectrum *spectrum = &game->spectrum;
    for (int packed = 0; packed < 2; packed++) {
        const int flags = packed ? 0 : LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION;
        expect_the_game_in(snapshot_as_old_z80(spectrum, 1, packed), "one.Z80");
        expect_the_game_in(snapshot_as_old_z80(spectrum, 2, packed), "two.sna");
        expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, flags, 0),
                           "three");
        expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_SZX, flags, 0),
                           "szx.tap");
    }
    for (const int *paging = (int[]){0, 0x31, 0x13, -1}; *paging >= 0; paging++) {
        expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_SNA, 0, *paging),
                           "sna");
        expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, 0, *paging),
                           "z80");
        expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_SZX, 0, *paging),
                           "szx");
    }
    game->spectrum.cpu.pc = 0x3683; /* where 128K BASIC waits for a key */
    expect_the_game_in(snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, 0, 0x07),
                       "in-basic");
}

Test(copies, every_snapshot) {
    every_snapshot();
}

Test(bundled_copies, every_snapshot) {
    every_snapshot();
}

static void add_game(GByteArray *tap) {
    tap_add_code(tap, subject.first, game->spectrum.memory + subject.first,
                 subject.end - subject.first);
}

static GByteArray *game_turbo_tzx() {
    return turbo_tzx(subject.first, game->spectrum.memory + subject.first,
                     subject.end - subject.first, game->profile->pc.entry);
}

static GByteArray *game_tap() {
    const uint8_t start[] = {0xF3, 0x31, WORD(game->profile->at.stack), 0xC3,
                             WORD(game->profile->pc.entry)};
    GByteArray *tap =
        tap_with_program(CLEAR("24575") ":" LOAD_CODE ":" LOAD_CODE ":" RUN_AT("60000"));
    tap_add_code(tap, 60000, start, sizeof start);
    add_game(tap);
    return tap;
}

static void every_tape() {
    GByteArray *tap = game_tap();
    save_array("tzx", tap_converted(tap, LIBSPECTRUM_ID_TAPE_TZX));
    save_array("csw", tap_converted(tap, LIBSPECTRUM_ID_TAPE_CSW));
    save_array("pzx", tap_as_pzx(tap));
    save_array("tap", tap);
    save_array("turbo", game_turbo_tzx());
    for (const char **name = (const char *[]){"tap", "tzx", "pzx", "csw", "turbo", nullptr}; *name;
         name++) {
        expect_the_game(*name);
    }
}

Test(bundled_copies, every_tape_under_opense) {
    every_tape();
}

Test(copies, every_tape_under_opense) {
    every_tape();
    expect_said("cat tap tap > twice; filmation info twice", "played:  3:20 of 6:40");
    expect_said(
        "mkdir -p filmation/games; cp turbo filmation/games/any; filmation info knight-lore",
        "variant: none");
}

Test(bundled_copies, a_tape_with_a_stop_block_before_the_game) {
    g_autoptr(GByteArray) introduction = tap_with_program(PAUSE("0") ":\xEF\"\"");
    g_autoptr(GByteArray) tap = game_tap();
    GByteArray *tzx = tzx_new();
    tzx_add_tap(tzx, introduction);
    tzx_add_tap(APPEND(tzx, 0x20, WORD(0)), tap);
    save_array("introduced", APPEND(tzx, 0x2A, LONG(0)));
    expect_the_game("introduced");
    expect_said("filmation info introduced", "has a stop block before the game");
}

/* It waits for a key, puts the game's main loop right, and then waits for 1. */
Test(copies, a_cracked_tape_that_asks_before_it_unpacks) {
    uint8_t *memory = game->spectrum.memory;
    const uint16_t loop = knight_lore.pc.sample;
    const uint8_t start[] = {0xF3,         0x3E,
                             memory[loop], 0x32,
                             WORD(loop),   0x3E,
                             0xF7,         0xDB,
                             0xFE,         0x1F,
                             0x38,         0xF9,
                             0x31,         WORD(knight_lore.at.stack),
                             0xC3,         WORD(knight_lore.pc.entry)};
    memory[loop] = 0;
    GByteArray *tap = tap_with_program(CLEAR("24831") ":" LOAD_CODE ":" LOAD_CODE
                                                      ":" PAUSE("0") ":" RUN_AT("60000"));
    tap_add_code(tap, 60000, start, sizeof start);
    add_game(tap);
    save_array("cracked", tap);
    expect_the_game("cracked");
}

Test(copies, tapes_under_the_sinclair_rom) {
    link_real_file("48.rom", "sinclair");
    save_array("tap", game_tap());
    save_array("turbo", game_turbo_tzx());
    expect_the_game("tap --rom sinclair");
    expect_the_game("turbo --rom sinclair");
    expect_said("filmation info first.szx --rom sinclair",
                "first.szx: was made under another ROM (OpenSE BASIC, CRC-32 ECAE4C34) than the "
                "one in use (Sinclair 48K");
    save_array("short.tap", tap_with_program(LOAD_CODE));
    expect_failure(1, "wanted more. Try another copy.", "filmation info short.tap --rom sinclair");
}

static void every_wrapper_and_name() {
    g_autofree Spectrum *other = new_spectrum();
    save_machine("another.szx", other);
    save_array("another.tap", tap_with_program("\xEA"));
    save_array("game.tap", game_tap());
    g_autoptr(GBytes) sna = snapshot_converted(&game->spectrum, LIBSPECTRUM_ID_SNAPSHOT_SNA, 0, 0);
    write_file("GAME", sna);
    g_free(shell_ok(
        "mkdir -p __MACOSX in/deep; echo Read me > README.TXT; head -c 6912 GAME > game.scr; "
        "head -c 200 /dev/zero | tee __MACOSX/._GAME.z80 > .DS_Store; cp GAME in/deep; "
        "zip -qr litter.ZIP game.scr README.TXT __MACOSX .DS_Store in; "
        "zip -q several.zip another.szx another.tap game.tap; gzip -c GAME > game.z80; "
        "zip -q nested game.z80; gzip nested.zip; zip -q - GAME | cat > streamed; "
        "mkdir 'Jeux [é]'; cp litter.ZIP 'Jeux [é]/Knight Lore (1984) [a].zip'; chmod a-w Jeux*"));
    for (const char **name = (const char *[]){"litter.ZIP", "several.zip", "game.z80",
                                              "nested.zip.gz", "streamed", "Jeux*/*", nullptr};
         *name; name++) {
        expect_the_game(*name);
    }
    g_autofree char *taken =
        g_strconcat("several.zip: holds 3 programs. game.tap was taken, as it is ",
                    game->profile->title, nullptr);
    expect_said("filmation info several.zip", taken);
    expect_said("LC_ALL=C HOME=$PWD filmation info '~/Jeux [é]/Knight Lore (1984) [a].zip'",
                "member:  in/deep/GAME");
    g_free(shell_ok("chmod u+w Jeux*; test $(ls -A Jeux* | wc -l) = 1"));
    g_free(shell_ok("head -c 99 litter.ZIP > manual.zip; printf '\\r\\n' >> game.tap; zip -q "
                    "spoilt.zip manual.zip game.tap"));
    expect_the_game("spoilt.zip");
    expect_said("head -c 9999 game.tap > cut.tap; zip -q cut.zip another.szx cut.tap; filmation "
                "info cut.zip",
                "cut.zip: cut.tap: this .tap tape is cut short");
    expect_failure(1, "none.zip: holds no ZX Spectrum snapshot or tape",
                   "zip -qr none.zip game.scr README.TXT __MACOSX; filmation info none.zip");
}

Test(copies, every_wrapper_and_name) {
    every_wrapper_and_name();
}

Test(bundled_copies, every_wrapper_and_name) {
    every_wrapper_and_name();
}

Test(copies, cheats_and_a_fans_castle_are_recognised_and_named) {
    uint8_t *memory = game->spectrum.memory;
    expect_said("echo 0 0 > keys; filmation run first.szx --frames 900 --keys keys --save "
                "played.szx; filmation info played.szx",
                "variant: none");
    memory[0xD13F] = 0;
    save_machine("cheat.szx", &game->spectrum);
    expect_the_game("cheat.szx");
    expect_said("filmation info cheat.szx",
                "variant: cheat: infinite lives (POKE 53567,0)\nrooms:");

    /* A table moves to a gap in memory, and a block looks like a boulder. */
    const Tables tables = profile_tables(&knight_lore, memory);
    memcpy(memory + 0xF0F3, memory + tables.room_sizes, 9);
    memset(memory + tables.room_sizes, 0, 9);
    memcpy(memory + knight_lore.table_operands.room_sizes, (uint8_t[]){WORD(0xF0F3)}, 2);
    memcpy(memory + tables.sprites + 2 * 7, memory + tables.sprites + 2 * 6, 2);
    save_machine("fan.szx", &game->spectrum);
    expect_the_game("fan.szx");
    memory[tables.rooms + 2] ^= 7;
    memory[tables.charms + 1]++;
    save_machine("fan.szx", &game->spectrum);
    expect_said("filmation info fan.szx",
                "variant: changed rooms\n         changed sprites\n         charms in other "
                "places\n         changed code or text\n");
}

Test(copies, one_whose_code_has_moved_runs_in_2d_and_says_why) {
    uint8_t *program = game->spectrum.memory + subject.first;
    memmove(program + 3, program, subject.end - subject.first);
    save_machine("moved.szx", &game->spectrum);
    expect_said("filmation run moved.szx --frames 5 && filmation info moved.szx",
                "holds Knight Lore, but its code has been moved");
    expect_failure(1, "It plays in 2D", "filmation rooms moved.szx");
}

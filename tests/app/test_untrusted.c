/* Seeded nonsense, in files and in emulated memory. The sanitizers are the judge of the bounds. */
#include "app/files/game_file.h"
#include "app/headless.h"
#include "hook/pilot.h"
#include "hook/record.h"
#include "tests/fuzz/targets.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/snapshots.h"
#include "tests/support/tapes.h"

#include <criterion/criterion.h>
#include <epoxy/gl.h>

TestSuite(untrusted, .init = scratch_enter, .fini = scratch_leave);

static void make_samples() {
    g_autofree Spectrum *spectrum = new_spectrum();
    g_autoptr(GBytes) z80 = snapshot_converted(spectrum, LIBSPECTRUM_ID_SNAPSHOT_Z80, 0, 0);
    g_autoptr(GBytes) old = snapshot_as_old_z80(spectrum, 1, true);
    g_autoptr(GByteArray) tap = tap_with_program(LOAD_CODE);
    write_file("3.z80", z80);
    write_file("1.z80", old);
    save_machine("a.szx", spectrum);
    save_array("a.pzx", tap_as_pzx(tap));
    save_array("a.csw", tap_converted(tap, LIBSPECTRUM_ID_TAPE_CSW));
    save_array("a.tzx", turbo_tzx(PROGRAM_START, tap->data, tap->len, 0));
    g_free(shell_ok("gzip -k a.szx; zip -q a.zip a.szx.gz a.tzx"));
}

Test(untrusted, a_game_file_that_is_cut_or_spoilt_anywhere_opens_or_gets_one_message) {
    make_samples();
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (const char **name = (const char *[]){"3.z80", "1.z80", "a.szx", "a.pzx", "a.csw", "a.tzx",
                                              "a.zip", "a.szx.gz", nullptr};
         *name; name++) {
        g_autoptr(GBytes) whole = read_file(*name);
        const int size = (int)g_bytes_get_size(whole);
        int refused = 0;
        for (int trial = 0; trial < 60; trial++) {
            g_autoptr(GError) error = nullptr;
            GByteArray *spoilt =
                g_byte_array_append(g_byte_array_new(), g_bytes_get_data(whole, nullptr), size);
            spoilt->data[g_rand_int_range(random, 0, size)] ^= trial % 2 ? g_rand_int(random) : 0;
            save_array("spoilt", g_byte_array_set_size(
                                     spoilt, trial % 2 ? size : g_rand_int_range(random, 0, size)));
            g_autoptr(GameFile) file = game_file_open("spoilt", OPENSE_ROM, nullptr, &error);
            cr_assert(file ? !error
                           : g_str_has_prefix(error->message, "spoilt: ") &&
                                 !strchr(error->message, '\n'),
                      "%s, trial %d", *name, trial);
            refused += !file;
        }
        cr_expect_geq(refused, 28, "%s", *name);
    }
}

/* Spoils all of RAM, the objects, the room tables or the sprites, thickly or thinly. */
static void read_run_and_draw_random_memory(const Game *whole, int trials) {
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(Headless) context = headless_new(FUZZ_SIDE, FUZZ_SIDE, nullptr);
    cr_assert_not_null(context);
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    const Profile *profile = whole->profile;
    const Tables tables = profile_tables(profile, whole->spectrum.memory);
    const int stretches[][2] = {{ROM_SIZE, MEMORY_SIZE},
                                {profile->at.objects - 0x80, profile->slots * RECORD_BYTES + 0x80},
                                {tables.room_sizes, 0x1000},
                                {tables.rooms, 0x1000},
                                {tables.sprites, 0x4000}};
    for (int trial = 0; trial < trials; trial++) {
        const int *stretch = stretches[trial % G_N_ELEMENTS(stretches)];
        *game = *whole;
        for (int at = stretch[0]; at < MIN(stretch[0] + stretch[1], MEMORY_SIZE);
             at += trial / 5 % 2 ? 1 : g_rand_int_range(random, 1, 20)) {
            game->spectrum.memory[at] = g_rand_int(random);
        }
        g_auto(Picture) picture = {};
        fuzz_observe(game, trial < trials / 4 ? &picture : nullptr);
        cr_assert_eq(glGetError(), GL_NO_ERROR, "trial %d", trial);
    }
}

Test(untrusted, random_memory_is_read_run_and_drawn_in_knight_lore) {
    g_autofree Game *game = start_game_of(&knight_lore);
    read_run_and_draw_random_memory(game, 60);
}

Test(untrusted, random_memory_is_read_run_and_drawn_in_alien_8) {
    g_autofree Game *game = start_game_of(&alien_8);
    read_run_and_draw_random_memory(game, 20);
}

Test(untrusted, random_memory_is_read_run_and_drawn_in_pentagram) {
    g_autofree Game *game = start_game_of(&pentagram);
    read_run_and_draw_random_memory(game, 20);
}

Test(untrusted, random_memory_is_read_run_and_drawn_in_broomhold) {
    g_autoptr(GameFile) file = game_file_open(broomhold.name, OPENSE_ROM, nullptr, nullptr);
    cr_assert(file && pilot_start(&file->game));
    run_ticks(&file->game, 0, 20);
    read_run_and_draw_random_memory(&file->game, 20);
}

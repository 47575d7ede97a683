/* Tapes of programs of our own, through the real program, under OpenSE. */
#include "emu/formats/snapshot.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"
#include "tests/support/tapes.h"

#include <criterion/criterion.h>

TestSuite(loading, .init = scratch_enter, .fini = scratch_leave);

/* At 32768, it marks 32767 and stays. */
static const uint8_t marker[] = {0xF3, 0x3E, 0x77, 0x32, 0xFF, 0x7F, 0x18, 0xFE};

#define LOAD_AND_RUN LOAD_CODE ":" RUN_AT("32768")

static Spectrum *loaded_from(const char *tape) {
    g_free(shell_ok("filmation run %s --frames 20 --save loaded.szx", tape));
    g_autoptr(GBytes) szx = read_file("loaded.szx");
    Spectrum *spectrum = new_spectrum();
    cr_assert(snapshot_load(spectrum, szx, "", &(SnapshotInfo){}, nullptr));
    return spectrum;
}

static bool has_run(const char *tape) {
    g_autofree Spectrum *spectrum = loaded_from(tape);
    return spectrum->memory[0x7FFF] == 0x77;
}

static GByteArray *marker_tap(const char *line) {
    GByteArray *tap = tap_with_program(line);
    tap_add_code(tap, PROGRAM_START, marker, sizeof marker);
    return tap;
}

Test(loading, starts_by_itself_from_each_format_whatever_it_is_called) {
    GByteArray *tap = marker_tap(LOAD_AND_RUN);
    save_array("a.z80", tap_converted(tap, LIBSPECTRUM_ID_TAPE_TZX));
    save_array("B.TAP", tap_converted(tap, LIBSPECTRUM_ID_TAPE_CSW));
    save_array("c", tap_as_pzx(tap));
    save_array("d.sna", tap);
    g_free(shell_ok("cp d.sna padded; truncate -s %%128 padded; (printf '\\2\\0\\377\\377'; cat "
                    "d.sna) > junk-first"));
    for (const char **name =
             (const char *[]){"a.z80", "B.TAP", "c", "d.sna", "padded", "junk-first", nullptr};
         *name; name++) {
        cr_expect(has_run(*name), "%s", *name);
    }
    g_autofree char *info = shell_ok("filmation info B.TAP");
    cr_expect(strstr(info, ".csw tape") && strstr(info, "played:  0:18 of 0:18"), "%s", info);
}

Test(loading, a_tape_of_code_alone_gets_load_code) {
    GByteArray *tap = g_byte_array_new();
    tap_add_code(tap, PROGRAM_START, marker, sizeof marker);
    save_array("code.tap", tap);
    g_autofree Spectrum *spectrum = loaded_from("code.tap");
    cr_expect_arr_eq(spectrum->memory + PROGRAM_START, marker, sizeof marker);
}

Test(loading, waits_for_a_slow_program_and_answers_one_that_asks) {
    save_array("slow.tap", marker_tap(PAUSE("1500") ":" LOAD_AND_RUN));
    save_array("asks.tap", marker_tap(PAUSE("0") ":" LOAD_AND_RUN));
    /* It polls the keyboard in machine code, which reads the tape's port too. */
    static const uint8_t poll[] = {0xAF, 0xDB, 0xFE, 0x2F, 0xE6, 0x1F, 0x28, 0xF8, 0xC9};
    GByteArray *tap = tap_with_program(LOAD_CODE ":" RUN_AT("40000") ":" LOAD_AND_RUN);
    tap_add_code(tap, 40000, poll, sizeof poll);
    tap_add_code(tap, PROGRAM_START, marker, sizeof marker);
    save_array("polls.tap", tap);
    cr_expect(has_run("slow.tap") && has_run("asks.tap") && has_run("polls.tap"));
}

Test(loading, a_turbo_loader_that_times_its_own_edges_gets_every_byte_or_says_how_far) {
    enum { LENGTH = 20000 };
    g_autofree uint8_t *bytes = g_malloc(LENGTH);
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    for (int i = 0; i < LENGTH; i++) {
        bytes[i] = i < (int)sizeof marker ? marker[i] : g_rand_int(random);
    }
    GByteArray *tzx = turbo_tzx(PROGRAM_START, bytes, LENGTH, PROGRAM_START);
    GByteArray *spoilt = g_byte_array_append(g_byte_array_new(), tzx->data, tzx->len);
    spoilt->data[tzx->len - 500] ^= 1;
    save_array("spoilt.tzx", spoilt);
    save_array("cut.tzx",
               g_byte_array_append(g_byte_array_new(), tzx->data, tzx->len - LENGTH - 12));
    save_array("turbo.tzx", tzx);
    g_autofree Spectrum *spectrum = loaded_from("turbo.tzx");
    cr_expect(spectrum->memory[0x7FFF] == 0x77 &&
              memcmp(spectrum->memory + PROGRAM_START, bytes, LENGTH) == 0);
    expect_failure(1, "spoilt.tzx: loading failed at 1:30 of 1:30: the loader reset the machine",
                   "filmation info spoilt.tzx");
    expect_failure(1, "the loader reset the machine", "filmation info cut.tzx");
}

static void save_with_tape_left(const char *path, const uint8_t *code, size_t length) {
    GByteArray *tap = tap_with_program(LOAD_AND_RUN);
    tap_add_code(tap, PROGRAM_START, code, length);
    tap_add_code(tap, 40000, marker, sizeof marker);
    save_array(path, tap);
}

Test(loading, with_tape_left_a_live_program_gets_a_remark_and_a_hung_one_fails) {
    static const struct {
        uint8_t code[10];
        bool hangs;
    } programs[] = {
        {{0xF3, 0x18, 0xFE}, true},                                      /* with interrupts off */
        {{0xFB, 0x76, 0x18, 0xFD}, true},                                /* and on */
        {{0xF3, 0xDB, 0xFE, 0x10, 0xFE, 0x18, 0xFA}, false},             /* it reads the keys */
        {{0x76, 0x3A, 0x08, 0x5C, 0x18, 0xFA}, false},                   /* or the ROM's last one */
        {{0xF3, 0x23, 0x22, 0x00, 0x40, 0x10, 0xFE, 0x18, 0xF8}, false}, /* it draws */
        {{0xC9}, false},                                                 /* it goes back to BASIC */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        save_with_tape_left("more.tap", programs[i].code, sizeof programs[i].code);
        if (programs[i].hangs) {
            expect_failure(1, "loading failed at 0:18 of 0:27: the loader hung",
                           "filmation info more.tap");
        } else {
            expect_said("filmation info more.tap", "played to 0:18 of 0:27, where its program");
        }
    }
}

Test(loading, goes_no_further_than_a_stop_block) {
    g_autoptr(GByteArray) first = tap_with_program(LOAD_AND_RUN);
    g_autoptr(GByteArray) second = g_byte_array_new();
    tap_add_code(second, PROGRAM_START, marker, sizeof marker);
    GByteArray *tzx = tzx_new();
    tzx_add_tap(tzx, first);
    tzx_add_tap(APPEND(tzx, 0x20, WORD(0)), second);
    save_array("stops.tzx", tzx);
    cr_expect_not(has_run("stops.tzx"));
    g_free(shell_ok("filmation info stops.tzx 2>&1 | grep -q 'stops.tzx: has a stop block'"));
}

Test(loading, a_failure_says_how_far_it_got_and_names_the_sinclair_rom) {
    GByteArray *spoilt = marker_tap(LOAD_AND_RUN);
    spoilt->data[spoilt->len - 3] ^= 1;
    save_array("spoilt.tap", spoilt);
    expect_failure(1,
                   "loading failed at 0:17 of 0:18: BASIC reported a tape loading error. Try "
                   "another copy, or the Sinclair ROM",
                   "filmation info spoilt.tap");
    save_array("short.tap", tap_with_program(LOAD_AND_RUN));
    expect_failure(1, "the tape ended while the loader still wanted more",
                   "filmation run short.tap --frames 1 --save no.szx");
    cr_expect_not(g_file_test("no.szx", G_FILE_TEST_EXISTS));
    save_array("nonsense.tap", marker_tap("nonsense"));
    expect_failure(1, "0:08 of 0:18: BASIC stopped with report C", "filmation info nonsense.tap");
    save_array("paged.tap",
               tap_with_program("\xDF" NUMBER("32765") "," NUMBER("19") ":" LOAD_CODE));
    expect_failure(1, "needs 128K", "filmation info paged.tap");
    save_array("tone.tzx", APPEND(tzx_new(), 0x12, WORD(2168), WORD(9000)));
    expect_failure(1, "no program on it", "filmation info tone.tzx");
    expect_failure(
        1, "the ROM did not begin to load",
        "head -c 16384 /dev/zero | tr '\\0' v > halt.rom; filmation info short.tap --rom halt.rom");
}

Test(loading, shows_its_progress_on_a_terminal_only) {
    static const uint8_t zeros[30000];
    GByteArray *tap = tap_with_program(CLEAR("32767") ":" LOAD_CODE ":\xF7");
    for (int i = 0; i < 4; i++) {
        tap_add_code(tap, PROGRAM_START, zeros, sizeof zeros);
    }
    save_array("long.tap", APPEND(tap, WORD(2), 0xFF, 0xFF));
    g_autofree char *shown = shell_ok("script -qc 'filmation info long.tap' /dev/null < /dev/null");
    cr_expect(strstr(shown, "Loading the tape: "), "%s", shown);
    expect_failure(1, "wanted more", "filmation info long.tap");
}

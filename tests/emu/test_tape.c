/* Tape files as pulses, beside libspectrum's reading of the same files. */
#include "emu/formats/tape.h"
#include "tests/support/tapes.h"

#include <criterion/criterion.h>
#include <math.h>

static Tape *read_array(const GByteArray *file, guint length, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(file->data, length);
    return tape_format(bytes) ? tape_read(bytes, TAPE_TO_STOP, error) : nullptr;
}

/* Its edges, joined as ours are. The last pulse is left out, since we lengthen that. */
static GArray *pulses_by_libspectrum(const GByteArray *file) {
    libspectrum_init();
    libspectrum_tape *tape = libspectrum_tape_alloc();
    cr_assert_eq(
        libspectrum_tape_read(tape, file->data, file->len, LIBSPECTRUM_ID_UNKNOWN, nullptr), 0);
    GArray *pulses = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    bool level = true;
    for (uint32_t joined = 0, flags = 0; !(flags & LIBSPECTRUM_TAPE_FLAGS_STOP);) {
        uint32_t length = 0;
        cr_assert_eq(libspectrum_tape_get_next_edge(&length, (int *)&flags, tape), 0);
        level = flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE      ? level
                : flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW  ? false
                : flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH ? true
                                                            : !level;
        if (length > 0 && level != pulses->len % 2) {
            g_array_append_val(pulses, joined);
            joined = 0;
        }
        joined += length;
    }
    libspectrum_tape_free(tape);
    return pulses;
}

static void expect_as_libspectrum(const GByteArray *file, float tolerance) {
    g_autoptr(Tape) tape = read_array(file, file->len, nullptr);
    g_autoptr(GArray) theirs = pulses_by_libspectrum(file);
    cr_assert(tape && theirs->len > 1000 && tape->count > theirs->len &&
              tape->count <= theirs->len + 2);
    for (guint i = 0; i < theirs->len; i++) {
        const double length = g_array_index(theirs, uint32_t, i);
        cr_assert_leq(fabs(tape->pulses[i] - length), tolerance * length, "pulse %u is %u, not %g",
                      i, tape->pulses[i], length);
    }
}

static GByteArray *small_tap() {
    GByteArray *tap = tap_with_program(LOAD_CODE);
    tap_add_code(tap, 0x8000, (const uint8_t *)"some bytes", 10);
    return tap;
}

static GByteArray *tzx_with_tone() {
    return APPEND(tzx_new(), 0x12, WORD(2000), WORD(1200));
}

Test(tape, each_kind_of_tzx_block_gives_libspectrums_pulses) {
    g_autoptr(GByteArray) tzx = tzx_with_tone();
    APPEND(tzx, 0x32, WORD(5), 1, 0, 2, 'H', 'i', 0x21, 1, 'G', 0x30, 1, 'C', 0x31, 5, 1, 'M',
           0x22);
    APPEND(tzx, 0x10, WORD(0), WORD(3), 0x00, 0x5A, 0xC3);
    APPEND(tzx, 0x11, WORD(1900), WORD(600), WORD(700), WORD(500), WORD(1000), WORD(33), 5, WORD(0),
           TRIPLE(2), 0x96, 0xA8);
    APPEND(tzx, 0x24, WORD(3), 0x13, 3, WORD(11), WORD(22), WORD(33), 0x25);
    APPEND(tzx, 0x23, WORD(2), 0x12, WORD(999), WORD(9));
    APPEND(tzx, 0x14, WORD(300), WORD(600), 3, WORD(0), TRIPLE(2), 0x0F, 0xE0, 0x33, 1, 0, 3, 0);
    APPEND(tzx, 0x19, LONG(14 + 10 + 6 + 20 + 2), WORD(0), LONG(2), 2, 2, LONG(7), 2, 4);
    APPEND(tzx, 0, WORD(2100), WORD(0), 0, WORD(610), WORD(720), 0, WORD(5), 1, WORD(1));
    APPEND(tzx, 0, WORD(101), WORD(102), 1, WORD(201), WORD(0), 2, WORD(301), WORD(302), 3,
           WORD(401), WORD(0), 0x1B, 0xE4);
    APPEND(tzx, 0x5A, 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20, 0x12, WORD(50), WORD(4));
    expect_as_libspectrum(tzx, 0);
}

Test(tape, pzx_and_csw_give_libspectrums_pulses) {
    g_autoptr(GByteArray) tap = small_tap();
    g_autoptr(GByteArray) pzx = tap_as_pzx(tap);
    APPEND(pzx, 'B', 'R', 'W', 'S', LONG(1), 'x', 'P', 'U', 'L', 'S', LONG(12), WORD(0),
           WORD(0x8002), WORD(0x8001), WORD(5), WORD(7), WORD(9));
    expect_as_libspectrum(pzx, 0);
    g_autoptr(GByteArray) csw = tap_converted(tap, LIBSPECTRUM_ID_TAPE_CSW);
    expect_as_libspectrum(csw, 0.01F); /* it rounds a sample to whole T-states */
}

static void expect_after_tone(const GByteArray *tzx, const uint32_t *pulses) {
    g_autoptr(Tape) tape = read_array(tzx, tzx->len, nullptr);
    cr_assert_not_null(tape);
    for (size_t i = 0; pulses[i]; i++) {
        cr_assert(1200 + i < tape->count && tape->pulses[1200 + i] == pulses[i], "pulse %zu", i);
    }
}

Test(tape, calls_recordings_pauses_and_unknown_blocks_are_as_the_specification_says) {
    g_autoptr(GByteArray) calls = tzx_with_tone();
    APPEND(calls, 0x26, WORD(2), WORD(4), WORD(2), 0x23, WORD(5));
    APPEND(calls, 0x13, 1, WORD(11), 0x27, 0x13, 1, WORD(22), 0x27);
    APPEND(calls, 0x4B, LONG(2), 1, 2, 0x34, LONG(0), LONG(0), 0x13, 1, WORD(33), 0x20, WORD(3),
           0x2B, LONG(1), 1, 0x13, 1, WORD(44));
    expect_after_tone(calls, (uint32_t[]){22, 11, 33, 3500, 7000, 44, 0});

    g_autoptr(GByteArray) recorded = tzx_with_tone();
    APPEND(recorded, 0x15, WORD(79), WORD(0), 4, TRIPLE(2), 0x1C, 0x30, 0x2B, LONG(1), 0);
    APPEND(recorded, 0x18, LONG(10 + 7), WORD(0), TRIPLE(35000), 1, LONG(3), 2, 0, LONG(300), 5);
    expect_after_tone(recorded, (uint32_t[]){237, 237, 316, 158, 200, 30000, 500, 0});
}

Test(tape, ends_at_a_stop_block_unless_nothing_has_played) {
    g_autoptr(GByteArray) tzx = APPEND(tzx_new(), 0x20, WORD(0), 0x12, WORD(2000), WORD(1200));
    APPEND(tzx, 0x2A, LONG(0), 0x12, WORD(2000), WORD(1200), 0x23, WORD(-1));
    g_autoptr(Tape) tape = read_array(tzx, tzx->len, nullptr);
    cr_expect(tape && tape->stops && tape->count == 1201);
}

static void expect_refused(GByteArray *file, const char *words) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(Tape) tape = read_array(file, file->len, &error);
    cr_expect(!tape && error && strstr(error->message, words), "%s, and not %s",
              error ? error->message : "read", words);
    g_byte_array_unref(file);
}

Test(tape, that_is_empty_endless_too_long_or_for_128k_is_refused) {
    expect_refused(tzx_new(), "nothing on it");
    expect_refused(APPEND(tzx_new(), 0x30, 1, 'x', 0x20, WORD(500)), "nothing on it");
    expect_refused(APPEND(tzx_with_tone(), 0x23, WORD(0)), "endless loop");
    expect_refused(APPEND(tzx_with_tone(), 0x23, WORD(-1)), "endless loop");
    expect_refused(APPEND(tzx_with_tone(), 0x23, WORD(-2)), "damaged");
    expect_refused(APPEND(tzx_with_tone(), 0x24, WORD(65535), 0x20, WORD(65535), 0x25),
                   "limit of 60 minutes");
    expect_refused(APPEND(tzx_with_tone(), 0x24, WORD(65535), 0x12, WORD(1), WORD(65535), 0x25),
                   "16 million");
    /* A stream of symbols that have no pulses, and take no bytes. */
    expect_refused(APPEND(tzx_with_tone(), 0x19, LONG(14 + 1), WORD(0), LONG(0), 0, 0,
                          LONG(TAPE_MOST_PULSES + 1), 0, 1, 0),
                   "16 million");
    expect_refused(APPEND(tzx_with_tone(), 0x33, 1, 0, 1, 3), "needs 128K");
    expect_refused(APPEND(tzx_with_tone(), 0x19, LONG(14 + 9 + 1), WORD(0), LONG(0), 0, 0, LONG(1),
                          1, 3, 0, WORD(1), 0, WORD(2), 0, WORD(3), 0xC0),
                   "damaged");
}

Test(tape, a_cut_within_a_block_is_refused_and_any_other_gives_the_first_pulses) {
    g_autoptr(GByteArray) tap = small_tap();
    GByteArray *files[] = {g_byte_array_ref(tap), tap_converted(tap, LIBSPECTRUM_ID_TAPE_TZX),
                           tap_as_pzx(tap), tap_converted(tap, LIBSPECTRUM_ID_TAPE_CSW)};
    static const int block_ends[] = {3, 3, 11, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GByteArray) file = files[i];
        g_autoptr(Tape) whole = read_array(file, file->len, nullptr);
        cr_assert(whole && tape_has_header(whole, TAPE_PROGRAM) &&
                  tape_has_header(whole, TAPE_CODE));
        int read = 0;
        for (guint length = 0; length < file->len; length++) {
            g_autoptr(Tape) cut = read_array(file, length, nullptr);
            read += cut != nullptr;
            cr_assert(!cut ||
                      memcmp(cut->pulses, whole->pulses, (cut->count - 2) * sizeof(uint32_t)) == 0);
        }
        cr_expect_eq(read, block_ends[i], "file %zu: %d", i, read);
    }
}

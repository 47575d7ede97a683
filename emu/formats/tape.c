#include "emu/formats/tape.h"

#include "emu/formats/reel.h"

#include <string.h>

G_DEFINE_QUARK(tape_error, tape_error)

enum { HEADER_BYTES = 19, MOST_BLOCKS_BEFORE_HEADER = 8 };

typedef struct {
    const char *name, *signature;
    void (*read)(Reel *reel, Cursor file);
} TapeFormat;

static const TapeFormat tap = {"tap", nullptr, tap_read};
static const TapeFormat signed_formats[] = {{"tzx", "ZXTape!\x1A", tzx_read},
                                            {"pzx", "PZXT", pzx_read},
                                            {"csw", "Compressed Square Wave\x1A", csw_read}};

void tap_read(Reel *reel, Cursor file) {
    while (reel_has_block(reel, &file)) {
        const Cursor data = cursor_part(&file, cursor_take(&file, 2));
        reel_standard_block(reel, data);
        reel_pause(reel, data.left > 0 ? 1000 : 0);
    }
}

static Cursor cursor_of(GBytes *file) {
    return (Cursor){g_bytes_get_data(file, nullptr), g_bytes_get_size(file), false};
}

/* A .tap has no signature, but one that can be started soon has a header: its length, a flag of 0,
 * a type, and in the end a checksum. */
static bool is_tap(Cursor file) {
    bool found = file.left <= HEADER_BYTES + 1 && cursor_peek(file, 0, 3) == HEADER_BYTES;
    for (int blocks = 0; blocks < MOST_BLOCKS_BEFORE_HEADER && !found; blocks++) {
        const Cursor block = cursor_part(&file, cursor_take(&file, 2));
        uint8_t sum = 0;
        for (size_t i = 0; i < block.left; i++) {
            sum ^= block.at[i];
        }
        found =
            block.left == HEADER_BYTES && block.at[0] == 0 && block.at[1] <= TAPE_CODE && sum == 0;
    }
    return found;
}

static const TapeFormat *format_of(Cursor file) {
    for (size_t i = 0; i < G_N_ELEMENTS(signed_formats); i++) {
        const char *signature = signed_formats[i].signature;
        if (file.left >= strlen(signature) && memcmp(file.at, signature, strlen(signature)) == 0) {
            return &signed_formats[i];
        }
    }
    return is_tap(file) ? &tap : nullptr;
}

const char *tape_format(GBytes *file) {
    const TapeFormat *format = format_of(cursor_of(file));
    return format ? format->name : nullptr;
}

static ReelFault wind(Tape *tape, const TapeFormat *format, Cursor file, TapeExtent extent) {
    Reel reel = {.tape = tape, .extent = extent, .file_size = file.left};
    format->read(&reel, file);
    reel_finish(&reel);
    return reel.fault;
}

static char *explain(ReelFault fault, const char *format) {
    switch (fault) {
    case REEL_SOUND:
        return g_strdup_printf("this .%s tape has nothing on it. Try another copy", format);
    case REEL_TOO_LONG:
        return g_strdup_printf("this .%s tape is longer than the limit of %d minutes or %d million "
                               "pulses. Try a copy of the game by itself",
                               format, TAPE_MOST_MINUTES, TAPE_MOST_PULSES / 1000000);
    case REEL_ENDLESS:
        return g_strdup_printf("this .%s tape goes round in an endless loop. Try another copy",
                               format);
    case REEL_NEEDS_128K:
        return g_strdup("this tape says that its software needs 128K, and only the 48K Spectrum is "
                        "emulated. Try its 48K version");
    default:
        return g_strdup_printf("this .%s tape is cut short or damaged. Try another copy", format);
    }
}

/* It is read twice, so that nothing is allocated until it is known to be within the limits. */
Tape *tape_read(GBytes *file, TapeExtent extent, GError **error) {
    const TapeFormat *format = format_of(cursor_of(file));
    g_return_val_if_fail(format, nullptr);
    Tape measured = {};
    const ReelFault fault = wind(&measured, format, cursor_of(file), extent);
    if (fault != REEL_SOUND || measured.count < TAPE_LEAST_PILOT) {
        g_autofree char *words = explain(fault, format->name);
        g_set_error_literal(error, TAPE_ERROR, fault, words);
        return nullptr;
    }
    Tape *tape = g_new0(Tape, 1);
    tape->pulses = g_new(uint32_t, measured.count);
    wind(tape, format, cursor_of(file), extent);
    return tape;
}

void tape_free(Tape *tape) {
    g_free(tape->pulses);
    g_free(tape);
}

/* The flag and the type, from the 32 pulses after the sync. Pairs are summed, as the ROM does. */
static unsigned first_two_bytes(const uint32_t *pulses) {
    unsigned bits = 0;
    for (int i = 0; i < 32; i += 2) {
        bits = bits << 1 | ((uint64_t)pulses[i] + pulses[i + 1] > TAPE_ZERO + TAPE_ONE);
    }
    return bits;
}

bool tape_has_header(const Tape *tape, TapeHeader type) {
    for (size_t i = 0, pilot = 0; i + 2 + 32 <= tape->count; i++) {
        const uint32_t pulse = tape->pulses[i];
        if (pilot >= TAPE_LEAST_PILOT && pulse < TAPE_PILOT / 2 &&
            first_two_bytes(tape->pulses + i + 2) == type) {
            return true;
        }
        pilot = pulse >= TAPE_PILOT / 2 && pulse < 2 * TAPE_PILOT ? pilot + 1 : 0;
    }
    return false;
}

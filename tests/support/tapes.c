#include "tests/support/tapes.h"

#include "tests/support/command.h"

#include <criterion/criterion.h>

static uint8_t xor_of(const uint8_t *bytes, size_t length) {
    uint8_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum ^= bytes[i];
    }
    return sum;
}

static void add_block(GByteArray *tap, uint8_t flag, const uint8_t *bytes, size_t length) {
    APPEND(tap, WORD(length + 2), flag);
    g_byte_array_append(tap, bytes, length);
    APPEND(tap, flag ^ xor_of(bytes, length));
}

static void add_file(GByteArray *tap, uint8_t type, uint16_t place, const uint8_t *bytes,
                     size_t length) {
    const uint8_t header[] = {type, 't', 'e', 's', 't',          ' ',         ' ',
                              ' ',  ' ', ' ', ' ', WORD(length), WORD(place), WORD(length)};
    add_block(tap, 0x00, header, sizeof header);
    add_block(tap, 0xFF, bytes, length);
}

GByteArray *tap_with_program(const char *line) {
    g_autoptr(GByteArray) program = g_byte_array_new();
    APPEND(program, 0, 10, WORD(strlen(line) + 1));
    g_byte_array_append(program, (const uint8_t *)line, strlen(line));
    APPEND(program, '\r');
    GByteArray *tap = g_byte_array_new();
    add_file(tap, 0, 10, program->data, program->len);
    return tap;
}

void tap_add_code(GByteArray *tap, uint16_t address, const uint8_t *bytes, size_t length) {
    add_file(tap, 3, address, bytes, length);
}

GByteArray *tzx_new() {
    return g_byte_array_append(g_byte_array_new(), (const uint8_t *)"ZXTape!\x1A\1\24", 10);
}

void tzx_add_tap(GByteArray *tzx, const GByteArray *tap) {
    for (guint at = 0; at < tap->len; at += 2 + memory_word(tap->data + at, 0)) {
        APPEND(tzx, 0x10, WORD(1000));
        g_byte_array_append(tzx, tap->data + at, 2 + memory_word(tap->data + at, 0));
    }
}

GByteArray *tap_converted(const GByteArray *tap, libspectrum_id_t type) {
    libspectrum_init();
    libspectrum_tape *tape = libspectrum_tape_alloc();
    uint8_t *bytes = nullptr;
    size_t length = 0;
    cr_assert(!libspectrum_tape_read(tape, tap->data, tap->len, LIBSPECTRUM_ID_TAPE_TAP, nullptr) &&
              !libspectrum_tape_write(&bytes, &length, tape, type));
    libspectrum_tape_free(tape);
    return g_byte_array_new_take(bytes, length);
}

GByteArray *tap_as_pzx(const GByteArray *tap) {
    GByteArray *pzx = APPEND(g_byte_array_new(), 'P', 'Z', 'X', 'T', LONG(2), 1, 0);
    for (guint at = 0; at < tap->len; at += 2 + memory_word(tap->data + at, 0)) {
        const unsigned length = memory_word(tap->data + at, 0);
        const unsigned pilot = tap->data[at + 2] ? 3223 : 8063;
        APPEND(pzx, 'P', 'U', 'L', 'S', LONG(8), WORD(0x8000 + pilot), WORD(2168), WORD(667),
               WORD(735));
        APPEND(pzx, 'D', 'A', 'T', 'A', LONG(16 + length), LONG(0x80000000 | 8 * length), WORD(945),
               2, 2, WORD(855), WORD(855), WORD(1710), WORD(1710));
        g_byte_array_append(pzx, tap->data + at + 2, length);
        APPEND(pzx, 'P', 'A', 'U', 'S', LONG(4), LONG(3500000));
    }
    return pzx;
}

GByteArray *turbo_tzx(uint16_t address, const uint8_t *bytes, size_t length, uint16_t entry) {
    g_free(shell_ok("pasmo --equ START=%d --equ LENGTH=%d --equ ENTRY=%d " SOURCE_FOLDER
                    "/tests/support/turbo.asm turbo.bin",
                    address, (int)length + 1, entry));
    g_autoptr(GBytes) loader = read_file("turbo.bin");
    g_autoptr(GByteArray) tap = tap_with_program(CLEAR("24575") ":" LOAD_CODE ":" RUN_AT("61440"));
    tap_add_code(tap, 0xF000, g_bytes_get_data(loader, nullptr), g_bytes_get_size(loader));
    GByteArray *tzx = tzx_new();
    tzx_add_tap(tzx, tap);
    APPEND(tzx, 0x20, WORD(15000));
    APPEND(tzx, 0x24, WORD(8), 0x12, WORD(1400), WORD(200), 0x13, 2, WORD(500), WORD(500), 0x25);
    APPEND(tzx, 0x12, WORD(1400), WORD(800), 0x13, 2, WORD(400), WORD(400));
    APPEND(tzx, 0x14, WORD(400), WORD(800), 8, WORD(500), TRIPLE(length + 1));
    g_byte_array_append(tzx, bytes, length);
    return APPEND(tzx, xor_of(bytes, length));
}

void save_array(const char *path, GByteArray *array) {
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(array);
    write_file(path, bytes);
}

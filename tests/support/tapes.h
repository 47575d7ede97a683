/* Makes tape files. */
#pragma once

#include "emu/spectrum.h"

#include <libspectrum.h>

#define APPEND(array, ...)                                                                         \
    g_byte_array_append(array, (uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))
#define WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)
#define TRIPLE(value) WORD(value), (uint8_t)((value) >> 16)
#define LONG(value) WORD(value), WORD((value) >> 16)

/* BASIC's keywords, and a number as VAL has it. */
#define LOAD_CODE "\xEF\"\"\xAF"
#define NUMBER(digits) "\xB0\"" digits "\""
#define CLEAR(digits) "\xFD" NUMBER(digits)
#define PAUSE(digits) "\xF2" NUMBER(digits)
#define RUN_AT(digits) "\xF9\xC0" NUMBER(digits)

/* A new .tap that holds a program of that one line, which starts by itself. */
GByteArray *tap_with_program(const char *line);

void tap_add_code(GByteArray *tap, uint16_t address, const uint8_t *bytes, size_t length);

GByteArray *tzx_new();

/* Adds a .tap's blocks as standard ones. */
void tzx_add_tap(GByteArray *tzx, const GByteArray *tap);

/* A .tap as libspectrum writes it in that format. */
GByteArray *tap_converted(const GByteArray *tap, libspectrum_id_t type);

GByteArray *tap_as_pzx(const GByteArray *tap);

/* A .tzx whose BASIC loads turbo.asm, which loads those bytes and jumps to `entry`. Its tone is
 * broken by clicks, as Speedlock's is. This runs pasmo in the current folder. */
GByteArray *turbo_tzx(uint16_t address, const uint8_t *bytes, size_t length, uint16_t entry);

/* Writes the file, and frees the array. */
void save_array(const char *path, GByteArray *array);

/* Reads little-endian numbers from bytes that may stop short. Past the end it gives zeros, and
 * remembers that it failed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *at;
    size_t left;
    bool failed;
} Cursor;

/* The next `size` bytes, as a cursor of their own. */
static inline Cursor cursor_part(Cursor *cursor, uint64_t size) {
    if (cursor->failed || size > cursor->left) {
        *cursor = (Cursor){cursor->at, 0, true};
        return *cursor;
    }
    const Cursor part = {cursor->at, size, false};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

/* Of up to four bytes. */
static inline uint32_t cursor_take(Cursor *cursor, int size) {
    const Cursor part = cursor_part(cursor, (uint64_t)size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.left; i++) {
        number |= (uint32_t)part.at[i] << 8 * i;
    }
    return number;
}

/* The same, from further on, without moving. */
static inline uint32_t cursor_peek(Cursor cursor, size_t offset, int size) {
    cursor_part(&cursor, offset);
    return cursor_take(&cursor, size);
}

/* Whether all that is left is what a transfer adds: CP/M's and XMODEM's filling up to 128 bytes, or
 * a line end or DOS's end-of-file mark. */
static inline bool cursor_is_padding(Cursor rest, size_t file_size) {
    const bool filled = file_size % 128 == 0 && rest.left < 128;
    bool padding = filled || rest.left <= 2;
    for (size_t i = 0; padding && i < rest.left; i++) {
        const uint8_t byte = rest.at[i];
        padding = byte == 0x1A || (filled ? byte == 0 : byte == '\r' || byte == '\n');
    }
    return padding;
}

/* Reads little-endian numbers from bytes that may stop short. Past the end it gives zeros, and
 * remembers that it failed. */
#pragma once

#include <stdbool.h>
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

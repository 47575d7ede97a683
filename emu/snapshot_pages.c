#include "emu/snapshot_pages.h"

#include <string.h>
#include <zlib.h>

enum { Z80_HEADER = 30, Z80_PAGE_HEADER = 3, Z80_MAX_PAGES = 19, Z80_NOT_PACKED = 0xFFFF };
enum { SZX_HEADER = 8, SZX_CHUNK_HEADER = 8, SZX_PAGE_HEADER = 3, SZX_MAX_PAGES = 64 };

static size_t word_at(const uint8_t *bytes) {
    return bytes[0] | (size_t)bytes[1] << 8;
}

/* ED ED count value is a run. Gives 0 if the data ends inside one. */
static size_t z80_unpacked_size(const uint8_t *bytes, size_t length) {
    size_t size = 0;
    size_t at = 0;
    while (at < length) {
        const bool run = at + 1 < length && bytes[at] == 0xED && bytes[at + 1] == 0xED;
        if (run && at + 4 > length) {
            return 0;
        }
        size += run ? bytes[at + 2] : 1;
        at += run ? 4 : 1;
    }
    return size;
}

/* Version 1 has one block of 48K, which ends in a four-byte marker if it is packed. */
static bool z80_single_block_is_whole(const uint8_t *bytes, size_t length) {
    const size_t ram = (size_t)3 * PAGE_SIZE_16K;
    const size_t stored = length - Z80_HEADER;
    if (!(bytes[12] & 0x20)) {
        return stored == ram;
    }
    return stored > 4 && z80_unpacked_size(bytes + Z80_HEADER, stored - 4) == ram;
}

bool z80_pages_are_whole(const uint8_t *bytes, size_t length) {
    if (length < Z80_HEADER + 2) {
        return false;
    }
    if (word_at(bytes + 6) != 0) {
        return z80_single_block_is_whole(bytes, length);
    }
    size_t at = Z80_HEADER + 2 + word_at(bytes + Z80_HEADER);
    int pages = 0;
    for (; at + Z80_PAGE_HEADER <= length && pages < Z80_MAX_PAGES; pages++) {
        const bool packed = word_at(bytes + at) != Z80_NOT_PACKED;
        const size_t stored = packed ? word_at(bytes + at) : PAGE_SIZE_16K;
        at += Z80_PAGE_HEADER;
        if (stored > length - at ||
            (packed && z80_unpacked_size(bytes + at, stored) != PAGE_SIZE_16K)) {
            return false;
        }
        at += stored;
    }
    return pages > 0 && at == length;
}

static bool szx_page_is_whole(const uint8_t *chunk, size_t length) {
    if (length < SZX_PAGE_HEADER) {
        return false;
    }
    const size_t stored = length - SZX_PAGE_HEADER;
    if (!(chunk[0] & 1)) {
        return stored == PAGE_SIZE_16K;
    }
    uint8_t page[PAGE_SIZE_16K];
    uLongf size = sizeof page;
    return uncompress(page, &size, chunk + SZX_PAGE_HEADER, stored) == Z_OK && size == sizeof page;
}

bool szx_pages_are_whole(const uint8_t *bytes, size_t length) {
    bool has_registers = false;
    int pages = 0;
    size_t at = SZX_HEADER;
    while (at + SZX_CHUNK_HEADER <= length) {
        const uint8_t *id = bytes + at;
        const size_t size = word_at(id + 4) | word_at(id + 6) << 16;
        at += SZX_CHUNK_HEADER;
        if (size > length - at) {
            return false;
        }
        if (memcmp(id, "RAMP", 4) == 0 &&
            (++pages > SZX_MAX_PAGES || !szx_page_is_whole(bytes + at, size))) {
            return false;
        }
        has_registers |= memcmp(id, "Z80R", 4) == 0;
        at += size;
    }
    return has_registers && at == length;
}

#include "emu/snapshot_pages.h"

#include <string.h>
#include <zlib.h>

enum { Z80_HEADER = 30, Z80_PAGE_HEADER = 3, Z80_MAX_PAGES = 19, Z80_NOT_PACKED = 0xFFFF };
enum { PADDING_BLOCK = 128 };
enum { SZX_HEADER = 8, SZX_CHUNK_HEADER = 8, SZX_PAGE_HEADER = 3, SZX_MAX_PAGES = 64 };

static size_t word_at(const uint8_t *bytes) {
    return bytes[0] | (size_t)bytes[1] << 8;
}

/* How many of the bytes unpack to exactly `size`; 0 if none do. ED ED count value is a run. */
static size_t z80_packed_length(const uint8_t *bytes, size_t length, size_t size) {
    size_t made = 0;
    size_t at = 0;
    while (at < length && made < size) {
        const bool run = at + 1 < length && bytes[at] == 0xED && bytes[at + 1] == 0xED;
        if (run && at + 4 > length) {
            return 0;
        }
        made += run ? bytes[at + 2] : 1;
        at += run ? 4 : 1;
    }
    return made == size ? at : 0;
}

/* Version 1 has one block of 48K, which ends in a four-byte marker if it is packed. */
static size_t z80_end_of_block(const uint8_t *bytes, size_t length) {
    const size_t ram = (size_t)3 * PAGE_SIZE_16K;
    if (!(bytes[12] & 0x20)) {
        return Z80_HEADER + ram;
    }
    const size_t packed = z80_packed_length(bytes + Z80_HEADER, length - Z80_HEADER, ram);
    return packed ? Z80_HEADER + packed + 4 : 0;
}

static size_t z80_end_of_pages(const uint8_t *bytes, size_t length) {
    size_t end = 0;
    size_t at = Z80_HEADER + 2 + word_at(bytes + Z80_HEADER);
    for (int pages = 0; at + Z80_PAGE_HEADER < length && pages < Z80_MAX_PAGES; pages++) {
        const bool packed = word_at(bytes + at) != Z80_NOT_PACKED;
        const size_t stored = packed ? word_at(bytes + at) : PAGE_SIZE_16K;
        at += Z80_PAGE_HEADER;
        if (stored == 0 || stored > length - at ||
            (packed && z80_packed_length(bytes + at, stored, PAGE_SIZE_16K) != stored)) {
            break;
        }
        at += stored;
        end = at;
    }
    return end;
}

size_t z80_whole_length(const uint8_t *bytes, size_t length) {
    if (length < Z80_HEADER + 2) {
        return 0;
    }
    const size_t end =
        word_at(bytes + 6) != 0 ? z80_end_of_block(bytes, length) : z80_end_of_pages(bytes, length);
    const bool padded = length % PADDING_BLOCK == 0 && end < length && length - end < PADDING_BLOCK;
    return end == length || padded ? end : 0;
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

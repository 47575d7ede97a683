#include "emu/formats/snapshot_pages.h"

#include "emu/formats/cursor.h"

#include <string.h>
#include <zlib.h>

enum { Z80_HEADER = 30, Z80_PAGE_HEADER = 3, Z80_MAX_PAGES = 19, Z80_NOT_PACKED = 0xFFFF };
enum { PADDING_BLOCK = 128 };
enum { SZX_HEADER = 8, SZX_CREATOR_BYTES = 36, SZX_PAGE_HEADER = 3, SZX_MAX_PAGES = 64 };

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
    /* CP/M fills with whatever was in its buffer. */
    const bool filled = length % PADDING_BLOCK == 0 && length - end < PADDING_BLOCK;
    return end <= length &&
                   (filled || cursor_is_padding((Cursor){bytes + end, length - end, false}, length))
               ? end
               : 0;
}

/* `seen` has a bit for each page so far: libspectrum would leak one that came twice. */
static bool szx_page_is_whole(const uint8_t *chunk, size_t length, uint64_t *seen) {
    if (length < SZX_PAGE_HEADER || chunk[2] >= SZX_MAX_PAGES || *seen >> chunk[2] & 1) {
        return false;
    }
    *seen |= (uint64_t)1 << chunk[2];
    const size_t stored = length - SZX_PAGE_HEADER;
    if (!(chunk[0] & 1)) {
        return stored == PAGE_SIZE_16K;
    }
    uint8_t page[PAGE_SIZE_16K];
    uLongf size = sizeof page;
    return uncompress(page, &size, chunk + SZX_PAGE_HEADER, stored) == Z_OK && size == sizeof page;
}

static void read_rom_note(Cursor chunk, uint32_t *rom_crc) {
    cursor_part(&chunk, SZX_CREATOR_BYTES);
    g_autofree char *note = g_strndup((const char *)chunk.at, MIN(chunk.left, 32));
    if (g_str_has_prefix(note, SZX_ROM_NOTE)) {
        *rom_crc = (uint32_t)g_ascii_strtoull(note + strlen(SZX_ROM_NOTE), nullptr, 16);
    }
}

GBytes *szx_essentials(const uint8_t *bytes, size_t length, uint32_t *rom_crc) {
    /* The creator is kept because libspectrum mends the registers in old Fuses' files. */
    static const char *const wanted[] = {"CRTR", "Z80R", "SPCR", "RAMP", nullptr};
    g_autoptr(GByteArray) kept = g_byte_array_new();
    Cursor file = {bytes, length, false};
    g_byte_array_append(kept, bytes, (guint)cursor_part(&file, SZX_HEADER).left);
    bool has_registers = false;
    for (uint64_t pages = 0; file.left > 0;) {
        const Cursor start = cursor_part(&file, 4);
        const Cursor chunk = cursor_part(&file, cursor_take(&file, 4));
        char id[5] = "";
        memcpy(id, start.at, start.left);
        if (chunk.failed ||
            (strcmp(id, "RAMP") == 0 && !szx_page_is_whole(chunk.at, chunk.left, &pages))) {
            return nullptr;
        }
        if (strcmp(id, "CRTR") == 0) {
            read_rom_note(chunk, rom_crc);
        }
        if (g_strv_contains(wanted, id)) {
            g_byte_array_append(kept, start.at, (guint)(file.at - start.at));
        }
        has_registers |= strcmp(id, "Z80R") == 0;
    }
    return has_registers ? g_byte_array_free_to_bytes(g_steal_pointer(&kept)) : nullptr;
}

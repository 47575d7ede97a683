#include "hook/room_table.h"

#include <zlib.h>

enum { ATTRIBUTE_AT = 2, INK_BITS = 7 };
enum { OFFSET_ESCAPE = 0, TYPE_ESCAPE = 31, TYPES_IN_HEADER = 32 };

/* Groups: a type and count, then the cells. An escape has one byte in place of those. */
static void read_blocks(RoomEntry *entry, Dialect dialect, const uint8_t *at, const uint8_t *end) {
    uint8_t first_type = 0;
    uint8_t offset = 0;
    while (at + 1 < end) {
        const uint8_t header = *at++;
        const uint8_t type = header >> 3;
        if (dialect.type_escape && type == TYPE_ESCAPE) {
            first_type += TYPES_IN_HEADER;
            at++;
        } else if (dialect.offset_escape && type == OFFSET_ESCAPE) {
            offset = *at++;
        } else {
            for (int i = 0; i <= header % GROUP_MOST_BLOCKS && at < end; i++, at++) {
                entry->blocks[entry->block_count++] = (Placement){
                    first_type + type, {*at & 7, *at >> 3 & 7, *at >> 6}, i == 0, offset};
            }
        }
    }
}

/* Background ids, then perhaps a marker and the blocks. */
static void read_contents(RoomEntry *entry, Dialect dialect, const uint8_t *at,
                          const uint8_t *end) {
    for (; at < end && *at != END_OF_BACKGROUNDS; entry->background_count++) {
        entry->backgrounds[entry->background_count] = *at++;
        if (dialect.linked && at < end) {
            entry->links[entry->background_count] = *at++;
        }
    }
    read_blocks(entry, dialect, at + (at < end), end);
}

GArray *room_table_read(const Profile *profile, const uint8_t *memory) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(RoomEntry));
    const Tables tables = profile_tables(profile, memory);
    const int ink_shift = profile->dialect.spare_ink ? 3 : 0;
    for (int at = tables.rooms; at + ENTRY_HEADER_BYTES <= tables.rooms_end &&
                                memory[at + 1] >= 2 && entries->len <= UINT8_MAX;
         at += 1 + memory[at + 1]) {
        RoomEntry entry = {.address = (uint16_t)at,
                           .bytes = (uint16_t)MIN(1 + memory[at + 1], tables.rooms_end - at),
                           .id = memory[at],
                           .ink = memory[at + ATTRIBUTE_AT] >> ink_shift & INK_BITS,
                           .present_ink = memory[at + ATTRIBUTE_AT] & INK_BITS,
                           .size_index = memory[at + ATTRIBUTE_AT] >> (ink_shift + 3)};
        read_contents(&entry, profile->dialect, memory + at + ENTRY_HEADER_BYTES,
                      memory + at + entry.bytes);
        g_array_append_val(entries, entry);
    }
    return entries;
}

bool room_table_is_escape(const Profile *profile, uint8_t type) {
    return (profile->dialect.type_escape && type % TYPES_IN_HEADER == TYPE_ESCAPE) ||
           (profile->dialect.offset_escape && type % TYPES_IN_HEADER == OFFSET_ESCAPE);
}

uint32_t room_table_identity(const Profile *profile, const uint8_t *memory) {
    const Tables tables = profile_tables(profile, memory);
    const uInt bytes = (uInt)MAX(tables.rooms_end - tables.rooms, 0);
    g_autofree uint8_t *table = g_memdup2(memory + tables.rooms, bytes);
    g_autoptr(GArray) entries = room_table_read(profile, memory);
    for (guint i = 0; profile->dialect.spare_ink && i < entries->len; i++) {
        table[g_array_index(entries, RoomEntry, i).address - tables.rooms + ATTRIBUTE_AT] &=
            ~INK_BITS;
    }
    return (uint32_t)crc32(0, table, bytes);
}

#include "hook/room_table.h"

/* Background ids, then perhaps a marker and groups of blocks: a type and count, then the cells. */
static void read_contents(RoomEntry *entry, const uint8_t *at, const uint8_t *end) {
    for (; at < end && *at != END_OF_BACKGROUNDS; at++) {
        entry->backgrounds[entry->background_count++] = *at;
    }
    for (at += at < end; at < end;) {
        const uint8_t header = *at++;
        for (int i = 0; i <= header % GROUP_MOST_BLOCKS && at < end; i++, at++) {
            entry->blocks[entry->block_count++] =
                (Placement){header >> 3, {*at & 7, *at >> 3 & 7, *at >> 6}, i == 0};
        }
    }
}

GArray *room_table_read(const Profile *profile, const uint8_t *memory) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(RoomEntry));
    const Tables tables = profile_tables(profile, memory);
    for (int at = tables.rooms; at + ENTRY_HEADER_BYTES <= tables.rooms_end &&
                                memory[at + 1] >= 2 && entries->len <= UINT8_MAX;
         at += 1 + memory[at + 1]) {
        RoomEntry entry = {.address = (uint16_t)at,
                           .bytes = (uint16_t)MIN(1 + memory[at + 1], tables.rooms_end - at),
                           .id = memory[at],
                           .ink = memory[at + 2] & 7,
                           .size_index = memory[at + 2] >> 3};
        read_contents(&entry, memory + at + ENTRY_HEADER_BYTES, memory + at + entry.bytes);
        g_array_append_val(entries, entry);
    }
    return entries;
}

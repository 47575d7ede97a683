#include "hook/editing/room_encoder.h"

#include "emu/spectrum.h"
#include "hook/rooms.h"

#include <string.h>

G_DEFINE_QUARK(filmation_room_encoder_error, room_encoder_error)

#define REFUSE(error, ...) (g_set_error(error, ROOM_ENCODER_ERROR, 0, __VA_ARGS__), false)

bool room_encoder_suits(const Profile *profile) {
    const Dialect *dialect = &profile->dialect;
    return !dialect->spare_ink && !dialect->linked && !dialect->type_escape &&
           !dialect->offset_escape;
}

Room room_of_block(const Profile *profile, const uint8_t *memory, uint8_t type) {
    Source sources[SCENE_SLOTS];
    return room_build(profile, memory, &(RoomEntry){.block_count = 1, .blocks = {{.type = type}}},
                      sources);
}

Room room_of_background(const Profile *profile, const uint8_t *memory, uint8_t id) {
    Source sources[SCENE_SLOTS];
    return room_build(profile, memory, &(RoomEntry){.background_count = 1, .backgrounds = {id}},
                      sources);
}

/* The builder copies a first piece before it looks for the end of the list. */
static uint8_t slots_filled(Room room) {
    int count = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        count += room.objects[slot].graphic != 0;
    }
    return (uint8_t)MAX(count, 1);
}

static void widen_to(RoomLimits *limits, const RoomEntry *entry) {
    limits->sizes = MAX(limits->sizes, entry->size_index + 1);
    for (int i = 0; i < entry->background_count; i++) {
        limits->backgrounds = MAX(limits->backgrounds, entry->backgrounds[i] + 1);
    }
    for (int i = 0; i < entry->block_count; i++) {
        limits->block_types = MAX(limits->block_types, entry->blocks[i].type + 1);
    }
}

/* A save from an older build of a game may have shorter lists than its profile says. None runs on
 * into what follows it: the next table, or the first thing that it points to. */
static int count_before(int most, int list, int item_bytes, int other) {
    return other > list ? MIN(most, (other - list) / item_bytes) : most;
}

static int count_pointers(const uint8_t *memory, uint16_t list, int most) {
    for (int i = 0; i < most; i++) {
        const uint16_t target = memory_word(memory, (uint16_t)(list + 2 * i));
        most = MAX(count_before(most, list, 2, target), i + 1);
    }
    return most;
}

RoomLimits room_limits(const Profile *profile, const uint8_t *memory) {
    const Tables tables = profile_tables(profile, memory);
    RoomLimits limits = {
        .bytes = MAX(tables.rooms_end - tables.rooms, 0),
        .slots = profile->slots - profile->first_room_slot,
        .sizes = count_before(profile->room_sizes, tables.room_sizes, 3, tables.block_types),
        .block_types = count_pointers(memory, tables.block_types, profile->block_types),
        .backgrounds = count_pointers(memory, tables.backgrounds, profile->backgrounds)};
    g_autoptr(GArray) entries = room_table_read(profile, memory);
    for (guint i = 0; i < entries->len; i++) {
        widen_to(&limits, &g_array_index(entries, RoomEntry, i));
    }
    for (int type = 0; type < limits.block_types; type++) {
        limits.block_slots[type] = slots_filled(room_of_block(profile, memory, type));
    }
    for (int id = 0; id < limits.backgrounds; id++) {
        limits.background_slots[id] = slots_filled(room_of_background(profile, memory, id));
    }
    return limits;
}

static bool check_below(const RoomEntry *entry, const char *what, int value, int count,
                        GError **error) {
    return value < count || REFUSE(error, "room 0x%02X has %s %d. The game has only 0 to %d",
                                   entry->id, what, value, count - 1);
}

static bool check_numbers(const RoomLimits *limits, const RoomEntry *entry, GError **error) {
    bool good = check_below(entry, "colour", entry->ink, INKS, error) &&
                check_below(entry, "size", entry->size_index, limits->sizes, error);
    for (int i = 0; good && i < entry->background_count; i++) {
        good = check_below(entry, "background", entry->backgrounds[i], limits->backgrounds, error);
    }
    for (const Placement *block = entry->blocks; good && block < entry->blocks + entry->block_count;
         block++) {
        good = check_below(entry, "a block of type", block->type, limits->block_types, error) &&
               check_below(entry, "a block in column", block->cell[0], GRID_CELLS, error) &&
               check_below(entry, "a block in row", block->cell[1], GRID_CELLS, error) &&
               check_below(entry, "a block at height", block->cell[2], GRID_HEIGHTS, error);
    }
    return good;
}

/* An entry that fits the slots also fits its length byte, at two bytes to a slot at worst. */
static_assert(ENTRY_HEADER_BYTES + 2 * SCENE_SLOTS <= UINT8_MAX);

bool room_entry_check(const RoomLimits *limits, const RoomEntry *entry, GError **error) {
    if (!check_numbers(limits, entry, error)) {
        return false;
    }
    int fixed = 0;
    int blocks = 0;
    for (int i = 0; i < entry->background_count; i++) {
        fixed += limits->background_slots[entry->backgrounds[i]];
    }
    for (int i = 0; i < entry->block_count; i++) {
        blocks += limits->block_slots[entry->blocks[i].type];
    }
    if (fixed + blocks == 0) {
        return REFUSE(error,
                      "room 0x%02X has nothing in it, so the game would read on into the next. "
                      "Give it a door, or delete it",
                      entry->id);
    }
    return fixed + blocks <= limits->slots ||
           REFUSE(error,
                  "room 0x%02X has too many objects: %d, and the game holds %d. Its walls and "
                  "doors make %d and its blocks %d. Delete %d",
                  entry->id, fixed + blocks, limits->slots, fixed, blocks,
                  fixed + blocks - limits->slots);
}

static void append(GByteArray *bytes, int value) {
    g_byte_array_append(bytes, &(uint8_t){(uint8_t)value}, 1);
}

static void append_groups(GByteArray *bytes, const RoomEntry *entry, bool as_marked) {
    guint header = 0;
    for (int i = 0; i < entry->block_count; i++) {
        const Placement *block = &entry->blocks[i];
        if (i == 0 || block->type != block[-1].type || (as_marked && block->starts_group) ||
            bytes->len - header > GROUP_MOST_BLOCKS) {
            header = bytes->len;
            append(bytes, block->type << 3);
        } else {
            bytes->data[header]++;
        }
        append(bytes, block->cell[0] | block->cell[1] << 3 | block->cell[2] << 6);
    }
}

static GBytes *encode_entry(const RoomEntry *entry, bool as_marked) {
    GByteArray *bytes = g_byte_array_new();
    append(bytes, entry->id);
    append(bytes, 0);
    append(bytes, entry->ink | entry->size_index << 3);
    g_byte_array_append(bytes, entry->backgrounds, (guint)entry->background_count);
    /* After the marker the builder reads a group, whether or not there is one. */
    if (entry->block_count > 0) {
        append(bytes, END_OF_BACKGROUNDS);
        append_groups(bytes, entry, as_marked);
    }
    bytes->data[1] = (uint8_t)(bytes->len - 1);
    return g_byte_array_free_to_bytes(bytes);
}

bool room_entries_equal(const RoomEntry *a, const RoomEntry *b) {
    g_autoptr(GBytes) first = encode_entry(a, false);
    g_autoptr(GBytes) second = encode_entry(b, false);
    return g_bytes_equal(first, second);
}

const RoomEntry *room_entries_find(const GArray *entries, uint8_t id) {
    for (guint i = 0; i < entries->len; i++) {
        if (g_array_index(entries, RoomEntry, i).id == id) {
            return &g_array_index(entries, RoomEntry, i);
        }
    }
    return nullptr;
}

static void append_entry(GByteArray *table, const RoomEntry *entry) {
    g_autoptr(GBytes) marked = encode_entry(entry, true);
    g_autoptr(GBytes) tight = encode_entry(entry, false);
    GBytes *shorter = g_bytes_get_size(tight) < g_bytes_get_size(marked) ? tight : marked;
    g_byte_array_append(table, g_bytes_get_data(shorter, nullptr),
                        (guint)g_bytes_get_size(shorter));
}

static bool append_entries(GByteArray *table, const RoomLimits *limits, const GArray *entries,
                           GError **error) {
    for (guint i = 0; i < entries->len; i++) {
        const RoomEntry *entry = &g_array_index(entries, RoomEntry, i);
        if (room_entries_find(entries, entry->id) != entry) {
            return REFUSE(error, "room 0x%02X is there twice. Delete one", entry->id);
        }
        if (!room_entry_check(limits, entry, error)) {
            return false;
        }
        append_entry(table, entry);
    }
    if (entries->len == 0) {
        return REFUSE(error, "there are no rooms. Add one");
    }
    return (int)table->len <= limits->bytes ||
           REFUSE(error,
                  "the room table is full: the rooms need %u bytes, and it has %d. Free %d by "
                  "deleting blocks or rooms",
                  table->len, limits->bytes, (int)table->len - limits->bytes);
}

GBytes *room_table_encode(const RoomLimits *limits, const GArray *entries, GError **error) {
    g_autoptr(GByteArray) table = g_byte_array_new();
    return append_entries(table, limits, entries, error) ? g_bytes_new(table->data, table->len)
                                                         : nullptr;
}

bool room_table_fits(const Profile *profile, const uint8_t *memory, GBytes *table) {
    const Tables tables = profile_tables(profile, memory);
    return tables.rooms + g_bytes_get_size(table) <= tables.rooms_end;
}

/* The game looks for a room that is not there all the way to the table's fixed end, so the spare
 * bytes must read as entries. Zeros would be a room 0 of no length, which crashes it. These are of
 * length 1, where room_table_read stops, and have the first room's id, so they are never found. */
void room_table_write(const Profile *profile, uint8_t *memory, GBytes *table) {
    const Tables tables = profile_tables(profile, memory);
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(table, &size);
    g_assert(size > 0 && room_table_fits(profile, memory, table));
    memcpy(memory + tables.rooms, bytes, size);
    for (size_t spare = 0; tables.rooms + size + spare < tables.rooms_end; spare++) {
        memory[tables.rooms + size + spare] = spare % 2 ? 1 : bytes[0];
    }
}

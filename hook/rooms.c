#include "hook/rooms.h"

#include "emu/spectrum.h"

enum {
    BACKGROUND_PIECE_BYTES = 8,
    BLOCK_PIECE_BYTES = 6,
    FIXTURE_BYTES = 16,
};

typedef struct {
    const Profile *profile;
    const uint8_t *memory;
    Tables tables;
    Room *room;
    int slot; /* the next free one */
    Source *sources, source;
} Builder;

/* Addresses wrap round, as the Z80's do. */
static void read_bytes(const Builder *builder, uint16_t address, uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = builder->memory[(uint16_t)(address + i)];
    }
}

static bool has_piece(const Builder *builder, uint16_t address) {
    return builder->memory[address] != 0 && builder->slot >= builder->profile->first_room_slot &&
           builder->slot < builder->profile->slots;
}

static void add_record(Builder *builder, const uint8_t *record) {
    builder->sources[builder->slot] = builder->source;
    builder->sources[builder->slot].flags = record[RECORD_FLAGS];
    builder->source.piece++;
    builder->room->objects[builder->slot] = profile_describe(builder->profile, record);
    builder->slot += builder->profile->dialect.built_downwards ? -1 : 1;
}

/* A background's pieces are the first bytes of object records, in world coordinates already. */
static void add_background(Builder *builder, uint8_t id, uint8_t link) {
    uint16_t at = memory_word(builder->memory, builder->tables.backgrounds + 2 * id);
    for (; has_piece(builder, at); at += BACKGROUND_PIECE_BYTES) {
        uint8_t record[BACKGROUND_PIECE_BYTES];
        read_bytes(builder, at, record, BACKGROUND_PIECE_BYTES);
        const SceneObject *object = &builder->room->objects[builder->slot];
        add_record(builder, record);
        room_note_link(builder->room, builder->profile, object, link);
    }
}

/* A block stands in one of 8 x 8 x 4 cells. Its type can add half a cell in x or y, and height. */
static void add_block(Builder *builder, const Placement *block) {
    const bool short_pieces = builder->profile->dialect.short_pieces;
    const uint8_t *cell = block->cell;
    uint16_t at = memory_word(builder->memory, builder->tables.block_types + 2 * block->type);
    for (; has_piece(builder, at); at += BLOCK_PIECE_BYTES - short_pieces) {
        uint8_t piece[BLOCK_PIECE_BYTES];
        read_bytes(builder, at, piece, BLOCK_PIECE_BYTES);
        const uint8_t offset = short_pieces ? block->offset : piece[5];
        const uint8_t x = FIRST_CELL + CELL_WIDTH * cell[0] + (offset & 1 ? CELL_WIDTH / 2 : 0);
        const uint8_t y = FIRST_CELL + CELL_WIDTH * cell[1] + (offset & 2 ? CELL_WIDTH / 2 : 0);
        const uint8_t z = builder->room->floor + CELL_HEIGHT * cell[2] + (offset & OFFSET_LIFT);
        add_record(builder, (uint8_t[]){piece[0], x, y, z, piece[1], piece[2], piece[3], piece[4]});
    }
}

Room room_build(const Profile *profile, const uint8_t *memory, const RoomEntry *entry,
                Source sources[SCENE_SLOTS]) {
    Room room = {.id = entry->id, .ink = entry->ink};
    room_join_to_grid(&room);
    const int slot = profile_first_built_slot(profile);
    Builder builder = {profile, memory, profile_tables(profile, memory),
                       &room,   slot,   .sources = sources};
    const uint16_t size = (uint16_t)(builder.tables.room_sizes + 3 * entry->size_index);
    read_bytes(&builder, size, room.half_size, 2);
    read_bytes(&builder, size + 2, &room.floor, 1);
    for (int i = 0; i < entry->background_count; i++) {
        builder.source = (Source){.index = (uint8_t)i};
        add_background(&builder, entry->backgrounds[i], entry->links[i]);
    }
    for (int i = 0; i < entry->block_count; i++) {
        builder.source = (Source){.is_block = true, .index = (uint8_t)i};
        add_block(&builder, &entry->blocks[i]);
    }
    return room;
}

GArray *rooms_decode(const Profile *profile, const uint8_t *memory) {
    g_autoptr(GArray) entries = room_table_read(profile, memory);
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(Room));
    for (guint i = 0; i < entries->len; i++) {
        Source sources[SCENE_SLOTS];
        const Room room =
            room_build(profile, memory, &g_array_index(entries, RoomEntry, i), sources);
        g_array_append_val(rooms, room);
    }
    return rooms;
}

void rooms_repaint(const Profile *profile, const uint8_t *memory, GArray *rooms) {
    g_autoptr(GArray) entries = room_table_read(profile, memory);
    for (guint i = 0; i < MIN(entries->len, rooms->len); i++) {
        g_array_index(rooms, Room, i).ink = g_array_index(entries, RoomEntry, i).present_ink;
    }
}

GArray *rooms_charm_homes(const Profile *profile, const uint8_t *memory) {
    GArray *homes = g_array_new(FALSE, FALSE, sizeof(CharmHome));
    const Tables tables = profile_tables(profile, memory);
    const HomeLayout layout = profile->homes;
    const int end = layout.count ? MIN(tables.charms + layout.count * layout.bytes, MEMORY_SIZE)
                                 : tables.charms_end;
    for (int at = tables.charms;
         layout.bytes && at + layout.bytes <= end && homes->len <= UINT8_MAX; at += layout.bytes) {
        const uint8_t *place = memory + at + layout.position;
        const CharmHome home = {
            (uint16_t)at, {place[0], place[1], place[2]}, memory[at + layout.room]};
        g_array_append_val(homes, home);
    }
    return homes;
}

bool room_is_start(const Profile *profile, const uint8_t *memory, uint8_t id) {
    const uint16_t list = profile_tables(profile, memory).starts;
    bool found = false;
    for (int i = 0; i < profile->start_rooms; i++) {
        found |= memory[(uint16_t)(list + i)] == id;
    }
    return found;
}

static unsigned landmarks_of(const Profile *profile, uint8_t graphic) {
    unsigned found = 0;
    for (int i = 0; graphic && i < PROFILE_LANDMARKS && profile->landmarks[i].name; i++) {
        found |= (unsigned)g_str_has_suffix(profile_graphic(profile, graphic)->kind,
                                            profile->landmarks[i].name)
                 << i;
    }
    return found;
}

unsigned room_landmarks(const Profile *profile, const uint8_t *memory, const Room *room) {
    unsigned found = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        found |= landmarks_of(profile, room->objects[slot].graphic);
    }
    uint16_t at = profile_tables(profile, memory).fixtures;
    for (int i = 0; i < profile->fixtures; i++, at += FIXTURE_BYTES) {
        if (memory[(uint16_t)(at + RECORD_ROOM)] == room->id) {
            found |= landmarks_of(profile, memory[at]);
        }
    }
    return found;
}

MapLayout rooms_lay_out(const Profile *profile, const GArray *rooms) {
    return profile->dialect.linked ? map_layout_of_links((const Room *)rooms->data, (int)rooms->len)
                                   : map_layout_of_grid();
}

const Room *rooms_find(const GArray *rooms, uint8_t id) {
    for (guint i = 0; i < rooms->len; i++) {
        if (g_array_index(rooms, Room, i).id == id) {
            return &g_array_index(rooms, Room, i);
        }
    }
    return nullptr;
}

void room_join_to_grid(Room *room) {
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const int column = (room->id + compass_step(side, 0)) & 0x0F;
        const int row = (room->id + 16 * compass_step(side, 1)) & 0xF0;
        room->beyond[side] = (uint8_t)(row | column);
    }
}

void room_note_link(Room *room, const Profile *profile, const SceneObject *object, uint8_t link) {
    if (profile->dialect.linked && object->role == ROLE_ARCH) {
        room->beyond[object_side(object)] = link;
    }
}

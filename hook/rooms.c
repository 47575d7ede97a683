#include "hook/rooms.h"

#include "emu/spectrum.h"

enum {
    END_OF_BACKGROUNDS = 0xFF,
    BACKGROUND_PIECE_BYTES = 8,
    BLOCK_PIECE_BYTES = 6,
    FIRST_CELL = 72, /* the centre of cell 0, in x and y */
    CELL_WIDTH = 16,
    CELL_HEIGHT = 12,
};

typedef struct {
    const Profile *profile;
    const uint8_t *memory;
    Tables tables;
    Room *room;
    int slot; /* the next free one */
} Builder;

/* Addresses wrap round, as the Z80's do. */
static void read_bytes(const Builder *builder, uint16_t address, uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = builder->memory[(uint16_t)(address + i)];
    }
}

static bool has_piece(const Builder *builder, uint16_t address) {
    return builder->memory[address] != 0 && builder->slot < builder->profile->slots;
}

static void add_record(Builder *builder, const uint8_t *record) {
    builder->room->objects[builder->slot++] = profile_describe(builder->profile, record);
}

/* A background's pieces are the first bytes of object records, in world coordinates already. */
static void add_background(Builder *builder, uint8_t id) {
    uint16_t at = memory_word(builder->memory, builder->tables.backgrounds + 2 * id);
    for (; has_piece(builder, at); at += BACKGROUND_PIECE_BYTES) {
        uint8_t record[BACKGROUND_PIECE_BYTES];
        read_bytes(builder, at, record, BACKGROUND_PIECE_BYTES);
        add_record(builder, record);
    }
}

/* A block stands in one of 8 x 8 x 4 cells. Its type can add half a cell in x or y, and height. */
static void add_block(Builder *builder, uint8_t type, uint8_t cell) {
    uint16_t at = memory_word(builder->memory, builder->tables.block_types + 2 * type);
    for (; has_piece(builder, at); at += BLOCK_PIECE_BYTES) {
        uint8_t piece[BLOCK_PIECE_BYTES];
        read_bytes(builder, at, piece, BLOCK_PIECE_BYTES);
        const uint8_t offset = piece[5];
        const uint8_t x = FIRST_CELL + CELL_WIDTH * (cell & 7) + (offset & 1 ? CELL_WIDTH / 2 : 0);
        const uint8_t y =
            FIRST_CELL + CELL_WIDTH * (cell >> 3 & 7) + (offset & 2 ? CELL_WIDTH / 2 : 0);
        const uint8_t z = builder->room->floor + CELL_HEIGHT * (cell >> 6) + (offset & 0xFC);
        add_record(builder, (uint8_t[]){piece[0], x, y, z, piece[1], piece[2], piece[3], piece[4]});
    }
}

/* Background ids, then perhaps a marker and groups of blocks: a type and count, then the cells. */
static void add_contents(Builder *builder, const uint8_t *at, const uint8_t *end) {
    for (; at < end && *at != END_OF_BACKGROUNDS; at++) {
        add_background(builder, *at);
    }
    for (at++; at < end;) {
        const uint8_t header = *at++;
        for (int count = (header & 7) + 1; count > 0 && at < end; count--) {
            add_block(builder, header >> 3, *at++);
        }
    }
}

GArray *rooms_decode(const Profile *profile, const uint8_t *memory) {
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(Room));
    const Tables tables = profile_tables(profile, memory);
    /* An entry is an id, a length that counts itself, an attribute and the contents. */
    for (int at = tables.rooms;
         at + 2 < tables.rooms_end && memory[at + 1] >= 2 && rooms->len <= UINT8_MAX;
         at += 1 + memory[at + 1]) {
        const uint8_t *entry = memory + at;
        Room room = {.id = entry[0], .ink = entry[2] & 7};
        Builder builder = {profile, memory, tables, &room, profile->first_room_slot};
        const uint16_t size = (uint16_t)(tables.room_sizes + 3 * (entry[2] >> 3));
        read_bytes(&builder, size, room.half_size, 2);
        read_bytes(&builder, size + 2, &room.floor, 1);
        add_contents(&builder, entry + 3, memory + MIN(at + 1 + entry[1], tables.rooms_end));
        g_array_append_val(rooms, room);
    }
    return rooms;
}

const Room *rooms_find(const GArray *rooms, uint8_t id) {
    for (guint i = 0; i < rooms->len; i++) {
        if (g_array_index(rooms, Room, i).id == id) {
            return &g_array_index(rooms, Room, i);
        }
    }
    return NULL;
}

uint8_t room_neighbour(uint8_t id, Compass side) {
    const int column = (id + compass_step(side, 0)) & 0x0F;
    const int row = (id + 16 * compass_step(side, 1)) & 0xF0;
    return (uint8_t)(row | column);
}

/* A game's table of rooms, entry by entry, as it is stored. rooms.h builds rooms from these. */
#pragma once

#include "hook/profile.h"

#include <glib.h>

enum {
    ENTRY_HEADER_BYTES = 3, /* an id, a length that counts itself, and an attribute */
    END_OF_BACKGROUNDS = 0xFF,
    ENTRY_MOST_ITEMS = 253,
    GROUP_MOST_BLOCKS = 8,
    OFFSET_LIFT = 0xFC, /* the bits of a block's offset that are a height */
};

/* One block, in one of 8 x 8 x 4 cells. */
typedef struct {
    uint8_t type;
    uint8_t cell[3];
    bool starts_group; /* blocks of one type that follow each other can share a header byte */
    uint8_t offset;    /* as a piece's: half a cell in x (bit 0) and y (bit 1), and height */
} Placement;

typedef struct {
    uint16_t address, bytes; /* in memory, from its id to its last byte */
    uint8_t id, ink, size_index;
    uint8_t present_ink; /* differs from `ink` once play has repainted the room */
    int background_count, block_count;
    uint8_t backgrounds[ENTRY_MOST_ITEMS];
    uint8_t links[ENTRY_MOST_ITEMS]; /* of each background, where the dialect has them */
    Placement blocks[ENTRY_MOST_ITEMS];
} RoomEntry;

/* Each RoomEntry, in the table's order. `memory` may hold anything. */
GArray *room_table_read(const Profile *profile, const uint8_t *memory);

/* Whether that number is an escape in the game's table, and so no type of block. */
bool room_table_is_escape(const Profile *profile, uint8_t type);

/* Tells one castle from another. Play does not change it, even in a game that repaints rooms. */
uint32_t room_table_identity(const Profile *profile, const uint8_t *memory);

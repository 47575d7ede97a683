/* Makes a room table from entries: the reverse of room_table.h, and the only writer of one.
 *
 * The game's builder checks nothing, so whatever it would misread is refused here. Messages name
 * the room and the cause, and no file. */
#pragma once

#include "hook/room_table.h"

#define ROOM_ENCODER_ERROR room_encoder_error_quark()
GQuark room_encoder_error_quark();

enum { MOST_SIZES = 32, MOST_BLOCK_TYPES = 256, MOST_BACKGROUNDS = END_OF_BACKGROUNDS };
enum { GRID_CELLS = 8, GRID_HEIGHTS = 4, INKS = 8 };

/* What a game can hold. */
typedef struct {
    int bytes, slots;                    /* for the whole table; for one room's objects */
    int sizes, block_types, backgrounds; /* how many it has of each */
    uint8_t block_slots[MOST_BLOCK_TYPES], background_slots[MOST_BACKGROUNDS]; /* each 1 or more */
} RoomLimits;

/* A fan's castle may have more sizes, types or backgrounds than the profile knows of; those that
 * its rooms use are counted. */
RoomLimits room_limits(const Profile *profile, const uint8_t *memory);

/* Whether the encoder can write that game's table. It knows only Knight Lore's dialect. */
bool room_encoder_suits(const Profile *profile);

/* A room that holds only that block, in the first cell, or that background. */
Room room_of_block(const Profile *profile, const uint8_t *memory, uint8_t type);
Room room_of_background(const Profile *profile, const uint8_t *memory, uint8_t id);

bool room_entry_check(const RoomLimits *limits, const RoomEntry *entry, GError **error);

/* Whether they build the same room, wherever they are stored and however they are grouped. */
bool room_entries_equal(const RoomEntry *a, const RoomEntry *b);

/* The first entry with that id, which is the one that the game finds, or nullptr. */
const RoomEntry *room_entries_find(const GArray *entries, uint8_t id);

/* The table of those RoomEntry, in their order, or nullptr. Blocks keep their order, and are
 * grouped as tightly as it allows; `starts_group` is heeded where that costs nothing. */
GBytes *room_table_encode(const RoomLimits *limits, const GArray *entries, GError **error);

/* Whether the game has space for it: so at first, if it was encoded within that game's limits. */
bool room_table_fits(const Profile *profile, const uint8_t *memory, GBytes *table);

/* Puts a table that fits in place of the game's own. */
void room_table_write(const Profile *profile, uint8_t *memory, GBytes *table);

/* Decodes a game's room, background and block tables without running it. */
#pragma once

#include "hook/room_table.h"
#include "scene/map_layout.h"

enum {
    FIRST_CELL = 72, /* the centre of cell 0, in x and y */
    CELL_WIDTH = 16,
    CELL_HEIGHT = 12,
};

/* What in a RoomEntry an object was built from. */
typedef struct {
    bool is_block; /* or else a background */
    uint8_t index; /* in the entry's list of those */
    uint8_t piece; /* of that block or background, from 0 */
    uint8_t flags; /* its record's, as built */
} Source;

/* What the game's builder makes of an entry, up to the last slot that it has. Sets the source of
 * each slot that it fills. */
Room room_build(const Profile *profile, const uint8_t *memory, const RoomEntry *entry,
                Source sources[SCENE_SLOTS]);

/* Every Room in the table, in its order, with the objects in the slots that the game's builder
 * gives them. The player and the charms are not in the table. `memory` may hold anything. */
GArray *rooms_decode(const Profile *profile, const uint8_t *memory);

/* Gives rooms_decode's Rooms the inks that they have at this point in the game. */
void rooms_repaint(const Profile *profile, const uint8_t *memory, GArray *rooms);

/* A charm's entry: its graphic, 0 unless it lies in a room; then two places of x, y, z and room. */
enum { CHARM_HOME = 1, CHARM_NOW = 5, CHARM_BYTES = 9, PLACE_BYTES = 4, PLACE_ROOM = 3 };

/* A place where a charm lies at the start of each game. Which one does is left to chance. */
typedef struct {
    uint16_t address;
    uint8_t position[3], room;
} CharmHome;

GArray *rooms_charm_homes(const Profile *profile, const uint8_t *memory);

/* Whether a game can begin there. */
bool room_is_start(const Profile *profile, const uint8_t *memory, uint8_t id);

/* A bit for each of the profile's landmarks that is in the room, or belongs there. */
unsigned room_landmarks(const Profile *profile, const uint8_t *memory, const Room *room);

/* Where those Rooms, which are all of the game's, lie on its map. */
MapLayout rooms_lay_out(const Profile *profile, const GArray *rooms);

/* The first room with that id, or nullptr. */
const Room *rooms_find(const GArray *rooms, uint8_t id);

/* Has each side lead to the next id on a 16 x 16 grid, whose edges are joined. */
void room_join_to_grid(Room *room);

/* In a game whose doors say where they lead, notes that of `object` if it is a door's post. */
void room_note_link(Room *room, const Profile *profile, const SceneObject *object, uint8_t link);

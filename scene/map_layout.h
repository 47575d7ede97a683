/* Where each room lies on a map: in a cell of a square board, with columns from the west and rows
 * from the south. No two rooms share a cell. */
#pragma once

#include "scene/scene.h"

enum { ROOM_IDS = 256, GRID_SIDE = 16 };

typedef struct {
    int side;
    uint8_t cells[ROOM_IDS][2]; /* by id: the column and the row */
} MapLayout;

/* For a game whose ids are places: a row in the high digit, and a column in the low. */
MapLayout map_layout_of_grid();

/* For a game whose doors say where they lead. Each room lies next to those beyond its doors, as far
 * as a plane allows. Where two would overlap, the earlier in the list has the place, and the later
 * goes with the rooms behind it to an island nearby. The doors may lead anywhere. */
MapLayout map_layout_of_links(const Room *rooms, int count);

/* Whether room `to` lies next to room `from`, on that side of it. */
bool map_layout_adjoins(const MapLayout *layout, uint8_t from, Compass side, uint8_t to);

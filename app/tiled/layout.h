/* Where things lie in Tiled, for export and import alike.
 *
 * A map is isometric, with the game's own projection: a pixel is a Spectrum pixel. Tiled measures
 * an object's x and y along the map's axes, a tile's height to a cell, so those are the game's
 * units. Its x runs east and its y south, and a picture stands on its cell's nearest corner. */
#pragma once

#include "hook/editing/room_encoder.h"
#include "hook/rooms.h"

enum {
    TILE_WIDTH = 2 * CELL_WIDTH,
    TILE_HEIGHT = CELL_WIDTH,
    MAP_WIDTH = GRID_CELLS * TILE_WIDTH,
    MAP_HEIGHT = GRID_CELLS * TILE_HEIGHT,
};

typedef struct {
    double x, y;
} Spot;

static inline Spot spot_of_cell(Spot cell) {
    return (Spot){(cell.x + 1) * TILE_HEIGHT, (GRID_CELLS - cell.y) * TILE_HEIGHT};
}

static inline Spot cell_of_spot(Spot spot) {
    return (Spot){spot.x / TILE_HEIGHT - 1, GRID_CELLS - spot.y / TILE_HEIGHT};
}

/* In the world, maps meet at their corners: doors line up, and no wall hides the room behind. */
static inline Spot place_of_cell(int column, int row) {
    return (Spot){(column + row) * MAP_WIDTH, (column - row) * MAP_HEIGHT};
}

/* The column and row, not rounded. */
static inline Spot room_of_place(Spot place) {
    const double across = place.x / MAP_WIDTH;
    const double down = place.y / MAP_HEIGHT;
    return (Spot){(across + down) / 2, (across - down) / 2};
}

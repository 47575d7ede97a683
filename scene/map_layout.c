#include "scene/map_layout.h"

#include <glib.h>
#include <limits.h>

/* An island grows from the middle, and Pentagram's reaches 17 cells from its first room. This also
 * bounds the size of a map. */
enum { BOARD_SIDE = 40, MIDDLE = BOARD_SIDE / 2 };

typedef struct {
    int x, y;
} Cell;

/* Rooms in cells. */
typedef struct {
    bool has[ROOM_IDS];
    Cell cells[ROOM_IDS];
    bool taken[BOARD_SIDE][BOARD_SIDE];
} Board;

typedef struct {
    uint8_t from, to;
    Compass side;
} Link;

static Cell step(Cell cell, Compass side) {
    return (Cell){cell.x + compass_step(side, 0), cell.y + compass_step(side, 1)};
}

static bool is_on_board(Cell cell) {
    return cell.x >= 0 && cell.x < BOARD_SIDE && cell.y >= 0 && cell.y < BOARD_SIDE;
}

static bool is_free(const Board *board, Cell cell) {
    return is_on_board(cell) && !board->taken[cell.x][cell.y];
}

static void put(Board *board, uint8_t id, Cell cell) {
    board->has[id] = board->taken[cell.x][cell.y] = true;
    board->cells[id] = cell;
}

/* Both ways through every door between two rooms that exist, in order of the room that each leads
 * to. The game never finds a second room with an id. */
static GArray *links_of(const Room *rooms, int count) {
    int order[ROOM_IDS] = {};
    for (int i = count; i-- > 0;) {
        order[rooms[i].id] = i + 1;
    }
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Link));
    for (int i = 0; i < count * COMPASS_POINTS; i++) {
        const Room *room = &rooms[i / COMPASS_POINTS];
        const Compass side = i % COMPASS_POINTS;
        const uint8_t beyond = room->beyond[side];
        if (room == &rooms[order[room->id] - 1] && order[beyond] && room_door(room, side).present) {
            const Link ways[] = {{room->id, beyond, side},
                                 {beyond, room->id, compass_opposite(side)}};
            g_array_append_vals(all, ways, G_N_ELEMENTS(ways));
        }
    }
    GArray *links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (int i = 0; i < count; i++) {
        for (guint j = 0; j < all->len; j++) {
            if (order[g_array_index(all, Link, j).to] == i + 1) {
                g_array_append_val(links, g_array_index(all, Link, j));
            }
        }
    }
    return links;
}

/* From one room, by always adding the earliest that fits and is not on the map yet. */
static void grow_island(Board *island, const Board *map, const GArray *links) {
    for (guint i = 0; i < links->len;) {
        const Link link = g_array_index(links, Link, i++);
        const Cell cell = step(island->cells[link.from], link.side);
        if (island->has[link.from] && !island->has[link.to] && !map->has[link.to] &&
            is_free(island, cell)) {
            put(island, link.to, cell);
            i = 0;
        }
    }
}

static Cell moved(Cell cell, Cell by) {
    return (Cell){cell.x + by.x, cell.y + by.y};
}

/* With a `moat`, it touches no room's side, so none of its doors seems to lead there. */
static bool island_fits(const Board *map, const Board *island, Cell by, bool moat) {
    bool fits = true;
    for (int id = 0; fits && id < ROOM_IDS; id++) {
        const Cell cell = moved(island->cells[id], by);
        fits = !island->has[id] || is_free(map, cell);
        for (Compass side = 0; fits && moat && island->has[id] && side < COMPASS_POINTS; side++) {
            fits = !is_on_board(step(cell, side)) || is_free(map, step(cell, side));
        }
    }
    return fits;
}

/* The move that would put the island where a door from the map says that it is. */
static Cell true_move(const Board *map, const Board *island, const GArray *links) {
    for (guint i = 0; i < links->len; i++) {
        const Link link = g_array_index(links, Link, i);
        if (map->has[link.from] && island->has[link.to]) {
            const Cell wanted = step(map->cells[link.from], link.side);
            return (Cell){wanted.x - island->cells[link.to].x, wanted.y - island->cells[link.to].y};
        }
    }
    return (Cell){};
}

/* As near to its true place as there is room. False if there is none. */
static bool land_island(Board *map, const Board *island, const GArray *links, bool moat) {
    const Cell wanted = true_move(map, island, links);
    Cell best = {};
    int least = INT_MAX;
    for (int i = 0; i < BOARD_SIDE * BOARD_SIDE; i++) {
        const Cell by = {i % BOARD_SIDE - MIDDLE, i / BOARD_SIDE - MIDDLE};
        const Cell off = {by.x - wanted.x, by.y - wanted.y};
        const int distance = off.x * off.x + off.y * off.y;
        if (distance < least && island_fits(map, island, by, moat)) {
            least = distance;
            best = by;
        }
    }
    for (int id = 0; least < INT_MAX && id < ROOM_IDS; id++) {
        if (island->has[id]) {
            put(map, (uint8_t)id, moved(island->cells[id], best));
        }
    }
    return least < INT_MAX;
}

/* On the smallest board that holds them, in its middle. */
static MapLayout trimmed(const Board *map) {
    Cell least = {BOARD_SIDE, BOARD_SIDE};
    Cell most = {};
    for (int id = 0; id < ROOM_IDS; id++) {
        const Cell cell = map->cells[id];
        if (map->has[id]) {
            least = (Cell){MIN(least.x, cell.x), MIN(least.y, cell.y)};
            most = (Cell){MAX(most.x, cell.x), MAX(most.y, cell.y)};
        }
    }
    const Cell span = {MAX(most.x - least.x, 0), MAX(most.y - least.y, 0)};
    MapLayout layout = {.side = MAX(span.x, span.y) + 1};
    for (int id = 0; id < ROOM_IDS; id++) {
        if (map->has[id]) {
            layout.cells[id][0] =
                (uint8_t)(map->cells[id].x - least.x + (layout.side - span.x) / 2);
            layout.cells[id][1] =
                (uint8_t)(map->cells[id].y - least.y + (layout.side - span.y) / 2);
        }
    }
    return layout;
}

MapLayout map_layout_of_links(const Room *rooms, int count) {
    g_autoptr(GArray) links = links_of(rooms, count);
    Board map = {};
    for (const Room *room = rooms; room < rooms + count; room++) {
        if (map.has[room->id]) {
            continue;
        }
        Board alone = {};
        put(&alone, room->id, (Cell){MIDDLE, MIDDLE});
        Board island = alone;
        grow_island(&island, &map, links);
        if (!land_island(&map, &island, links, true)) {
            land_island(&map, &alone, links, false);
        }
    }
    return trimmed(&map);
}

MapLayout map_layout_of_grid() {
    MapLayout layout = {.side = GRID_SIDE};
    for (int id = 0; id < ROOM_IDS; id++) {
        layout.cells[id][0] = (uint8_t)(id % GRID_SIDE);
        layout.cells[id][1] = (uint8_t)(id / GRID_SIDE);
    }
    return layout;
}

bool map_layout_adjoins(const MapLayout *layout, uint8_t from, Compass side, uint8_t to) {
    const Cell next = step((Cell){layout->cells[from][0], layout->cells[from][1]}, side);
    return next.x == layout->cells[to][0] && next.y == layout->cells[to][1];
}

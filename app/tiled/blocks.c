#include "app/tiled/blocks.h"

#include "app/tiled/layout.h"

#include <math.h>
#include <string.h>

static const double first_flip_bit = 1 << 28; /* of a gid */
static const double slack = 0.25;             /* pixels: rounding, and less than any nudge */

typedef struct {
    Placement placement;
    double order; /* INFINITY if it has none */
    double id;
} Block;

typedef struct {
    const json_t *map;
    const char *path;
    Tilesets *tilesets;
    GArray *blocks;
} Search;

/* A layer's offset, with those of the groups that it is in. */
typedef struct {
    const json_t *layer;
    Spot offset;
} Nesting;

static const json_t *load_tileset(const Search *search, const json_t *listed, GError **error) {
    if (!json_object_get(listed, "source")) {
        return listed;
    }
    g_autofree char *path = document_resolve(search->path, document_text(listed, "source"));
    Tilesets *known = search->tilesets;
    if (!json_object_get(known->by_path, path)) {
        json_object_set_new_nocheck(known->by_path, path, document_read(path, known->paths, error));
    }
    return json_object_get(known->by_path, path);
}

/* Leaves `found` alone if no tileset has that gid. */
static bool find_tile(const Search *search, double gid, const json_t **found, GError **error) {
    size_t i = 0;
    const json_t *each = nullptr;
    const json_t *listed = nullptr;
    json_array_foreach(json_object_get(search->map, "tilesets"), i, each) {
        const double first = document_field(each, "firstgid");
        listed = first <= gid && first > document_field(listed, "firstgid") ? each : listed;
    }
    const json_t *tileset = load_tileset(search, listed, error);
    json_array_foreach(json_object_get(tileset, "tiles"), i, each) {
        if (document_field(each, "id") == gid - document_field(listed, "firstgid")) {
            *found = each;
        }
    }
    return tileset || !listed;
}

/* Tiled 1.9 alone calls it a class. */
static const char *type_name(const json_t *object) {
    return document_text(object, json_object_get(object, "class") ? "class" : "type");
}

static bool read_type(const Search *search, const json_t *object, Block *block, GError **error) {
    const double gid = document_field(object, "gid");
    const json_t *tile = nullptr;
    if (json_object_get(object, "template")) {
        return fail(error, "comes from a template. Choose Detach in its menu");
    }
    if (gid >= first_flip_bit || fmod(document_field(object, "rotation"), 360) != 0) {
        return fail(error, "is flipped or turned, which the game cannot store. Undo that");
    }
    if (!find_tile(search, gid, &tile, error)) {
        return false;
    }
    const double type = document_number(document_property(tile, "block"));
    if (!(type >= 0 && type < MOST_BLOCK_TYPES && type == floor(type))) {
        return fail(error, "is not one of the game's blocks. Use a tile of the exported tileset");
    }
    const json_t *own = document_property(object, "block");
    if ((own && document_number(own) != type) ||
        (*type_name(object) && strcmp(type_name(object), type_name(tile)) != 0)) {
        return fail(error, "has a Type or a `block` that is not its tile's. Clear that, and use "
                           "Replace Tile to change a block");
    }
    block->placement.type = (uint8_t)type;
    return true;
}

static bool read_cell(const json_t *object, Spot offset, Block *block, GError **error) {
    const double height = round(-offset.y / CELL_HEIGHT);
    if (!(fabs(offset.x) <= slack && fabs(offset.y + height * CELL_HEIGHT) <= slack &&
          height >= 0 && height < GRID_HEIGHTS)) {
        return fail(error,
                    "is off the grid, because the layer's offset is %g, %g. Make that 0 across, "
                    "and -%d down for each height from 0 to %d",
                    offset.x, offset.y, CELL_HEIGHT, GRID_HEIGHTS - 1);
    }
    const Spot spot = {document_field(object, "x"), document_field(object, "y")};
    const Spot exact = cell_of_spot(spot);
    const Spot cell = {round(exact.x), round(exact.y)};
    const Spot snapped = spot_of_cell(cell);
    if (!(cell.x >= 0 && cell.x < GRID_CELLS && cell.y >= 0 && cell.y < GRID_CELLS)) {
        return fail(error, "is off the grid, outside the map at %g, %g. Keep x and y from %d to %d",
                    spot.x, spot.y, TILE_HEIGHT, GRID_CELLS * TILE_HEIGHT);
    }
    if (fabs(spot.x - snapped.x) > slack || fabs(spot.y - snapped.y) > slack) {
        return fail(error,
                    "is off the grid, at %g, %g; the nearest cell is at %g, %g. Turn on View > "
                    "Snapping > Snap to Grid, and move it",
                    spot.x, spot.y, snapped.x, snapped.y);
    }
    memcpy(block->placement.cell, (uint8_t[]){(uint8_t)cell.x, (uint8_t)cell.y, (uint8_t)height},
           sizeof block->placement.cell);
    return true;
}

static bool read_order(const json_t *object, Block *block, GError **error) {
    const json_t *order = document_property(object, "order");
    block->order = order ? document_number(order) : INFINITY;
    return !isnan(block->order) ||
           fail(error, "has an `order` that is not a number. Correct it, or remove it");
}

/* Shapes and text are the user's notes. */
static bool read_objects(const Search *search, Nesting at, GError **error) {
    size_t i = 0;
    const json_t *object = nullptr;
    json_array_foreach(json_object_get(at.layer, "objects"), i, object) {
        Block block = {.id = document_field(object, "id")};
        if (!json_object_get(object, "gid") && !json_object_get(object, "template") &&
            !document_property(object, "order")) {
            continue;
        }
        if (!read_type(search, object, &block, error) ||
            !read_cell(object, at.offset, &block, error) || !read_order(object, &block, error)) {
            g_autofree char *layer = g_strdup(document_text(at.layer, "name"));
            g_prefix_error(error, "object %g on layer \"%s\" ", block.id,
                           g_strdelimit(layer, "\r\n", ' '));
            return false;
        }
        g_array_append_val(search->blocks, block);
    }
    return true;
}

static bool read_layers(const Search *search, GError **error) {
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Nesting));
    g_array_append_vals(layers, &(Nesting){.layer = search->map}, 1);
    for (guint next = 0; next < layers->len; next++) {
        const Nesting at = g_array_index(layers, Nesting, next);
        if (strcmp(document_text(at.layer, "type"), "tilelayer") == 0) {
            return fail(error, "has a tile layer, and blocks must be objects. Delete the layer, "
                               "and place them with Insert Tile");
        }
        if (!read_objects(search, at, error)) {
            return false;
        }
        size_t i = 0;
        const json_t *layer = nullptr;
        json_array_foreach(json_object_get(at.layer, "layers"), i, layer) {
            const Nesting inner = {layer,
                                   {at.offset.x + document_field(layer, "offsetx"),
                                    at.offset.y + document_field(layer, "offsety")}};
            g_array_append_val(layers, inner);
        }
    }
    return true;
}

/* Tiled numbers objects as they are made, so an original comes before its copies. */
static int compare_blocks(const void *left, const void *right) {
    const Block *a = left;
    const Block *b = right;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order)
                                : (a->id > b->id) - (a->id < b->id);
}

/* At the end of a run of its type whose last group has room; failing that, last of all. */
static void insert_cheaply(RoomEntry *entry, Placement placement) {
    Placement *blocks = entry->blocks;
    int place = entry->block_count;
    for (int i = 0, run = 0; i < entry->block_count; i++) {
        run = blocks[i].type == placement.type ? run + 1 : 0;
        const bool ends = i + 1 == entry->block_count || blocks[i + 1].type != placement.type;
        place = ends && run % GROUP_MOST_BLOCKS ? i + 1 : place;
    }
    memmove(blocks + place + 1, blocks + place, (entry->block_count++ - place) * sizeof *blocks);
    blocks[place] = placement;
}

static void put_in_order(GArray *found, RoomEntry *entry) {
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Placement));
    g_array_sort(found, compare_blocks);
    entry->block_count = 0;
    for (guint i = 0; i < found->len; i++) {
        const Block *block = &g_array_index(found, Block, i);
        if (block->order == INFINITY || (i > 0 && block->order == block[-1].order)) {
            g_array_append_val(loose, block->placement);
        } else {
            entry->blocks[entry->block_count++] = block->placement;
        }
    }
    for (guint i = 0; i < loose->len; i++) {
        insert_cheaply(entry, g_array_index(loose, Placement, i));
    }
}

bool blocks_read(const json_t *map, const char *path, Tilesets *tilesets, RoomEntry *entry,
                 GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Block));
    if (!read_layers(&(Search){map, path, tilesets, found}, error)) {
        return false;
    }
    if (found->len > ENTRY_MOST_ITEMS) {
        return fail(error, "has too many objects: %u blocks. Delete most of them", found->len);
    }
    put_in_order(found, entry);
    return true;
}

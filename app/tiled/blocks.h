/* Reads the blocks of one Tiled map. */
#pragma once

#include "app/tiled/document.h"
#include "hook/room_table.h"

/* The tilesets that maps share. */
typedef struct {
    json_t *by_path;  /* an object: each that has been read */
    GPtrArray *paths; /* as for document_read */
} Tilesets;

/* Sets the entry's blocks from the map that was read from `path`. Messages do not name the map.
 *
 * A block is a tile object, seen or hidden. Its type is its tile's `block` property and its height
 * its layer's offset, so it is what Tiled shows. Blocks go by their `order`; one that has none, or
 * is a copy of another, goes where it costs the fewest bytes. */
bool blocks_read(const json_t *map, const char *path, Tilesets *tilesets, RoomEntry *entry,
                 GError **error);

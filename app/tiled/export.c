#include "app/tiled/export.h"

#include "app/files/batch.h"
#include "app/files/output.h"
#include "app/files/png.h"
#include "app/tiled/legend.h"
#include "app/tiled/pictures.h"
#include "hook/survey/castle.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    Batch *batch;
    const Profile *profile;
    const uint8_t *memory;
    const Legend *legend;
    MapLayout layout;
    Paints paints;
    const char *stem;
    bool whole;            /* or else one room */
    GHashTable *backdrops; /* the names of those that have been written */
    json_t *tiles;         /* by block type, once the tileset is written */
} Export;

static void add_json(const Export *export, const char *name, const json_t *json) {
    char *text = json_dumps(json, JSON_INDENT(1));
    batch_add(export->batch, name, g_bytes_new_take(text, strlen(text)), true);
}

/* Frees the canvas. */
static void add_picture(const Export *export, const char *name, Canvas canvas) {
    batch_add(export->batch, name, png_encode(canvas.rgba, canvas.width, canvas.height, 4), false);
    g_free(canvas.rgba);
}

/* Takes `value`. */
static json_t *property(const char *name, json_t *value) {
    const char *type = json_is_string(value) ? "string" : json_is_integer(value) ? "int" : "bool";
    return json_pack("{ss ss so}", "name", name, "type", type, "value", value);
}

static void add_tileset(const Export *export) {
    json_auto_t *tiles = json_array();
    int most[2] = {0, 0};
    for (int type = 0; type < export->legend->limits.block_types; type++) {
        if (room_table_is_escape(export->profile, type)) {
            json_array_append_new(export->tiles, json_null());
            continue;
        }
        const char *kind = export->legend->block_types[type];
        const Room room = room_of_block(export->profile, export->memory, type);
        /* A name that needs its number to be told apart has a picture that does too. */
        const bool twin = g_ascii_isdigit(kind[strlen(kind) - 1]);
        const Canvas canvas = paint_block(&export->paints, &room, twin ? type : -1);
        g_autofree char *name = g_strdup_printf("%s-pictures/%s.png", export->stem, kind);
        most[0] = MAX(most[0], canvas.width);
        most[1] = MAX(most[1], canvas.height);
        json_array_append_new(tiles, json_pack("{si ss ss si si s[o]}", "id", type, "type", kind,
                                               "image", name, "imagewidth", canvas.width,
                                               "imageheight", canvas.height, "properties",
                                               property("block", json_integer(type))));
        json_array_append(export->tiles, json_array_get(tiles, json_array_size(tiles) - 1));
        add_picture(export, name, canvas);
    }
    json_auto_t *tileset = json_pack(
        "{ss ss ss ss ss si si si si si si s{si si} sO}", "type", "tileset", "version", "1.8",
        "name", "blocks", "objectalignment", "bottom", "backgroundcolor", "#34343e", "columns", 0,
        "margin", 0, "spacing", 0, "tilecount", (int)json_array_size(tiles), "tilewidth", most[0],
        "tileheight", most[1], "tileoffset", "x", 0, "y", TILE_OVERHANG, "tiles", tiles);
    g_autofree char *name = g_strconcat(export->stem, ".tsj", nullptr);
    add_json(export, name, tileset);
}

/* Rooms that look alike without their blocks share one. Returns its name. */
static const char *add_backdrop(const Export *export, const RoomEntry *entry) {
    RoomEntry bare = *entry;
    bare.block_count = 0;
    g_autofree char *walls = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bare.backgrounds,
                                                         (gsize)bare.background_count);
    char *name = g_strdup_printf("%s-pictures/room-%s-%s-%.8s.png", export->stem,
                                 export->legend->sizes[bare.size_index], ink_name(bare.ink), walls);
    if (!g_hash_table_add(export->backdrops, name)) {
        return name;
    }
    Source sources[SCENE_SLOTS];
    const Room room = room_build(export->profile, export->memory, &bare, sources);
    add_picture(export, name, paint_backdrop(&export->paints, &room));
    return name;
}

static json_t *background_list(const Legend *legend, const uint8_t *ids, int count) {
    g_autoptr(GString) list = g_string_new("");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(list, "%s%s", i ? ", " : "", legend->backgrounds[ids[i]]);
    }
    return json_string(list->str);
}

/* Such as "north 0x07, south 0x01". */
static json_t *link_list(const Export *export, const RoomEntry *entry) {
    const Room *room = rooms_find(export->paints.surveyed, entry->id);
    g_autoptr(GString) list = g_string_new("");
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Compass side = compass_clockwise(i);
        if (room_door(room, side).present) {
            g_string_append_printf(list, "%s%s 0x%02X", list->len ? ", " : "", compass_name(side),
                                   room->beyond[side]);
        }
    }
    return json_string(list->str);
}

/* The two lists, one after the other, are the entry's backgrounds in their order. */
static json_t *room_properties(const Export *export, const RoomEntry *entry) {
    const Legend *legend = export->legend;
    const uint8_t *ids = entry->backgrounds;
    int doors = 0;
    while (doors < entry->background_count && legend->uses[ids[doors]] == BACKGROUND_DOOR) {
        doors++;
    }
    json_t *properties = json_pack(
        "[ooooo]", property("colour", json_integer(entry->ink)),
        property("doors", background_list(legend, ids, doors)),
        property("room", json_sprintf("0x%02X", entry->id)),
        property("size", json_string(legend->sizes[entry->size_index])),
        property("walls", background_list(legend, ids + doors, entry->background_count - doors)));
    if (export->profile->dialect.linked) {
        json_array_append_new(properties, property("links", link_list(export, entry)));
    }
    if (!export->whole) {
        json_array_append_new(properties, property("keep other rooms", json_true()));
    }
    return properties;
}

/* Adds a layer that has `fields`, which it takes. */
static void add_layer(json_t *layers, const char *type, json_t *fields) {
    json_t *layer = json_pack("{si ss si si si sb}", "id", (int)json_array_size(layers) + 1, "type",
                              type, "x", 0, "y", 0, "opacity", 1, "visible", true);
    json_object_update(layer, fields);
    json_decref(fields);
    json_array_append_new(layers, layer);
}

/* It takes its type from its tile. It has no name, since Tiled would write that across the room. */
static json_t *block_object(const Export *export, const Placement *block, int index) {
    const Spot spot = spot_of_cell((Spot){block->cell[0] + (block->offset & 1) / 2.0,
                                          block->cell[1] + (block->offset >> 1 & 1) / 2.0});
    const json_t *tile = json_array_get(export->tiles, block->type);
    return json_pack("{si si ss ss si si sO sO si sb s[o]}", "id", index + 1, "gid",
                     block->type + 1, "name", "", "type", "", "x", (int)spot.x, "y", (int)spot.y,
                     "width", json_object_get(tile, "imagewidth"), "height",
                     json_object_get(tile, "imageheight"), "rotation", 0, "visible", true,
                     "properties", property("order", json_integer(index)));
}

/* In cells. A room can lift its blocks above the grid, in some games. */
static int height_of(const Placement *block) {
    return block->cell[2] + (block->offset & OFFSET_LIFT) / CELL_HEIGHT;
}

static json_t *room_layers(const Export *export, const RoomEntry *entry, const char *backdrop) {
    json_t *layers = json_array();
    add_layer(layers, "imagelayer",
              json_pack("{ss ss si si sb}", "name", "backdrop", "image", backdrop, "offsetx", 0,
                        "offsety", -BACKDROP_HEADROOM, "locked", true));
    int heights = GRID_HEIGHTS;
    for (int i = 0; i < entry->block_count; i++) {
        heights = MAX(heights, height_of(&entry->blocks[i]) + 1);
    }
    for (int height = 0; height < heights; height++) {
        json_t *objects = json_array();
        for (int i = 0; i < entry->block_count; i++) {
            if (height_of(&entry->blocks[i]) == height) {
                json_array_append_new(objects, block_object(export, &entry->blocks[i], i));
            }
        }
        add_layer(layers, "objectgroup",
                  json_pack("{so ss si si so}", "name", json_sprintf("height %d", height),
                            "draworder", "topdown", "offsetx", 0, "offsety", -height * CELL_HEIGHT,
                            "objects", objects));
    }
    return layers;
}

/* Adds a room's map, and lists it in `maps`. */
static void add_map(const Export *export, const RoomEntry *entry, json_t *maps) {
    json_t *layers = room_layers(export, entry, add_backdrop(export, entry));
    json_auto_t *map = json_pack(
        "{ss ss ss ss si si si si sb ss si si so s[{si ss+}] so}", "type", "map", "version", "1.8",
        "orientation", "isometric", "renderorder", "right-down", "width", GRID_CELLS, "height",
        GRID_CELLS, "tilewidth", TILE_WIDTH, "tileheight", TILE_HEIGHT, "infinite", false,
        "backgroundcolor", "#101014", "nextlayerid", (int)json_array_size(layers) + 1,
        "nextobjectid", entry->block_count + 1, "properties", room_properties(export, entry),
        "tilesets", "firstgid", 1, "source", export->stem, ".tsj", "layers", layers);
    g_autofree char *name = g_strdup_printf("%s-%02X.tmj", export->stem, entry->id);
    const uint8_t *cell = export->layout.cells[entry->id];
    const Spot place = place_of_cell(cell[0], cell[1]);
    json_array_append_new(maps,
                          json_pack("{ss si si si si}", "fileName", name, "x", (int)place.x, "y",
                                    (int)place.y, "width", MAP_WIDTH, "height", MAP_HEIGHT));
    add_json(export, name, map);
}

static void add_world(const Export *export, const Options *options) {
    g_autoptr(GArray) entries = room_table_read(export->profile, export->memory);
    json_t *maps = json_array();
    add_tileset(export);
    for (guint i = 0; i < entries->len; i++) {
        const RoomEntry *entry = &g_array_index(entries, RoomEntry, i);
        if ((export->whole || entry->id == options->room) &&
            room_entries_find(entries, entry->id) == entry) {
            add_map(export, entry, maps);
        }
    }
    json_auto_t *world =
        json_pack("{ss sb so}", "type", "world", "onlyShowAdjacentMaps", false, "maps", maps);
    g_autofree char *name = g_path_get_basename(options->output);
    add_json(export, name, world);
}

bool tiled_export(const GameFile *file, const Options *options, GError **error) {
    const Game *game = &file->game;
    g_autoptr(SpriteSet) sprites = nullptr;
    g_autoptr(GArray) rooms = castle_survey(game, &sprites);
    g_autofree Legend *legend = legend_new(game->profile, game->spectrum.memory);
    g_autoptr(GHashTable) backdrops =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autofree char *folder = g_path_get_dirname(options->output);
    g_autofree char *stem = g_path_get_basename(options->output);
    *strrchr(stem, '.') = '\0';
    json_auto_t *tiles = json_array();
    g_autoptr(Batch) batch = batch_new(folder);
    const Export export = {.batch = batch,
                           .profile = game->profile,
                           .memory = game->spectrum.memory,
                           .legend = legend,
                           .layout = rooms_lay_out(game->profile, rooms),
                           .paints = {sprites, rooms},
                           .stem = stem,
                           .whole = options->room == NOT_GIVEN,
                           .backdrops = backdrops,
                           .tiles = tiles};
    if (!g_utf8_validate(stem, -1, nullptr)) {
        return output_failed(options->output, "Tiled needs a name in UTF-8", error);
    }
    add_world(&export, options);
    return batch_write(batch, file, error);
}

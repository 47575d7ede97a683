#include "app/tiled/reader.h"

#include "app/tiled/blocks.h"
#include "app/tiled/layout.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* How far from its place a map may lie, in rooms: the world's tool does not snap to those. */
static const double place_slack = 0.35;

typedef struct {
    const char *path;
    const Legend *legend;
    World *world;
    Tilesets tilesets;
    const char *names[UINT8_MAX + 1]; /* of each room's map, so far */
} Reader;

/* A property as one line, whatever its type, or nullptr. The caller frees it. */
static char *property_text(const json_t *map, const char *name) {
    const json_t *value = document_property(map, name);
    if (json_is_string(value)) {
        return g_strstrip(g_strdelimit(g_strdup(json_string_value(value)), "\t\r\n", ' '));
    }
    if (json_is_boolean(value)) {
        return g_strdup(json_is_true(value) ? "true" : "false");
    }
    return json_is_number(value) ? g_strdup_printf("%g", json_number_value(value)) : nullptr;
}

static char *needed_text(const json_t *map, const char *name, GError **error) {
    char *text = property_text(map, name);
    if (!text) {
        fail(error, "lacks the property `%s`. Add it in Map > Map Properties", name);
    }
    return text;
}

static bool choose(const char *property, const char *word, const LegendName *names, int count,
                   uint8_t *chosen, GError **error) {
    const int found = legend_find(names, count, word);
    if (found >= 0) {
        *chosen = (uint8_t)found;
        return true;
    }
    g_autoptr(GString) list = g_string_new("");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(list, ", %s", names[i]);
    }
    return fail(error, "has \"%.40s\" for `%s`. Choose from 0 to %d%s", word, property, count - 1,
                list->str);
}

static bool read_choice(const json_t *map, const char *property, const LegendName *names, int count,
                        uint8_t *chosen, GError **error) {
    g_autofree char *word = needed_text(map, property, error);
    return word && choose(property, word, names, count, chosen, error);
}

static bool read_backgrounds(const json_t *map, const char *property, const Legend *legend,
                             RoomEntry *entry, GError **error) {
    g_autofree char *text = needed_text(map, property, error);
    g_auto(GStrv) words = g_strsplit_set(text ? text : "", ",; ", 0);
    for (char **word = words; *word; word++) {
        if (entry->background_count == ENTRY_MOST_ITEMS) {
            return fail(error, "has too many objects in `%s`. Delete most of them", property);
        }
        if (**word && !choose(property, *word, legend->backgrounds, legend->limits.backgrounds,
                              &entry->backgrounds[entry->background_count++], error)) {
            return false;
        }
    }
    return text != nullptr;
}

static bool read_properties(const json_t *map, const Legend *legend, RoomEntry *entry,
                            GError **error) {
    LegendName inks[INKS];
    for (int ink = 0; ink < INKS; ink++) {
        g_strlcpy(inks[ink], ink_name(ink), sizeof inks[ink]);
    }
    return read_choice(map, "colour", inks, INKS, &entry->ink, error) &&
           read_choice(map, "size", legend->sizes, legend->limits.sizes, &entry->size_index,
                       error) &&
           read_backgrounds(map, "doors", legend, entry, error) &&
           read_backgrounds(map, "walls", legend, entry, error);
}

static bool check_grid(const json_t *map, GError **error) {
    return (strcmp(document_text(map, "orientation"), "isometric") == 0 &&
            document_field(map, "width") == GRID_CELLS &&
            document_field(map, "height") == GRID_CELLS &&
            document_field(map, "tilewidth") == TILE_WIDTH &&
            document_field(map, "tileheight") == TILE_HEIGHT) ||
           fail(error,
                "is not an isometric map of %d x %d tiles of %d x %d. Start from a copy of an "
                "exported map",
                GRID_CELLS, GRID_CELLS, TILE_WIDTH, TILE_HEIGHT);
}

/* Save As leaves the world pointing at the old file. */
static void remark_on_twin(World *world, const char *path) {
    if (!g_str_has_suffix(path, ".tmj")) {
        return;
    }
    g_autofree char *twin = g_strdup(path);
    twin[strlen(twin) - 1] = 'x';
    GStatBuf listed;
    GStatBuf other;
    if (g_stat(path, &listed) == 0 && g_stat(twin, &other) == 0 &&
        other.st_mtime >= listed.st_mtime) {
        g_ptr_array_add(world->remarks,
                        g_strdup_printf("%s is newer than %s, which the world lists and which "
                                        "was read. To use it, put its name in the world",
                                        twin, path));
    }
}

static void note_map(World *world, const json_t *map, const char *path, uint8_t id) {
    g_autofree char *keeps = property_text(map, "keep other rooms");
    g_autofree char *label = property_text(map, "room");
    world->keeps_others |= keeps && g_ascii_strcasecmp(keeps, "true") == 0;
    if (label && g_ascii_strtoull(label + (*label == '$'), nullptr, 16) != id) {
        g_ptr_array_add(world->remarks,
                        g_strdup_printf("%s is room 0x%02X, by its place in the world, although "
                                        "its property `room` says %.40s",
                                        path, id, label));
    }
    remark_on_twin(world, path);
}

static bool read_map(Reader *reader, const char *name, uint8_t id, GError **error) {
    g_autofree char *path = document_resolve(reader->path, name);
    json_auto_t *map = document_read(path, reader->world->paths, error);
    RoomEntry entry = {.id = id};
    if (!map) {
        g_prefix_error(error, "%s: room 0x%02X: ", reader->path, id);
        return false;
    }
    if (!check_grid(map, error) || !read_properties(map, reader->legend, &entry, error) ||
        !blocks_read(map, path, &reader->tilesets, &entry, error)) {
        g_prefix_error(error, "%s: room 0x%02X: ", path, id);
        return false;
    }
    if (!room_entry_check(&reader->legend->limits, &entry, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    g_array_append_val(reader->world->entries, entry);
    note_map(reader->world, map, path, id);
    return true;
}

static bool read_listed(Reader *reader, const json_t *listed, GError **error) {
    const char *name = document_text(listed, "fileName");
    const Spot place = {document_field(listed, "x"), document_field(listed, "y")};
    const Spot exact = room_of_place(place);
    const Spot room = {round(exact.x), round(exact.y)};
    if (!(room.x >= 0 && room.x < GRID_SIDE && room.y >= 0 && room.y < GRID_SIDE)) {
        return fail(error, "%s: %s lies outside the castle's %d x %d rooms. Move it in",
                    reader->path, name, GRID_SIDE, GRID_SIDE);
    }
    const int id = (int)(room.y * GRID_SIDE + room.x);
    const Spot nearest = place_of_cell(id % GRID_SIDE, id / GRID_SIDE);
    if (fabs(exact.x - room.x) > place_slack || fabs(exact.y - room.y) > place_slack) {
        return fail(error,
                    "%s: %s lies between rooms, at %g, %g. Move it in line with its neighbours' "
                    "doors: room 0x%02X is at %g, %g",
                    reader->path, name, place.x, place.y, id, nearest.x, nearest.y);
    }
    if (reader->names[id]) {
        return fail(error, "%s: %s and %s both lie at room 0x%02X. Move or remove one",
                    reader->path, reader->names[id], name, id);
    }
    reader->names[id] = name;
    return read_map(reader, name, (uint8_t)id, error);
}

static bool read_maps(Reader *reader, const json_t *json, GError **error) {
    const json_t *maps = json_object_get(json, "maps");
    if (json_array_size(json_object_get(json, "patterns")) > 0) {
        return fail(error, "%s: finds its maps by pattern. List each one in `maps`", reader->path);
    }
    if (json_array_size(maps) == 0) {
        return fail(error, "%s: lists no maps. Give the .world that `filmation export` wrote",
                    reader->path);
    }
    bool read = true;
    for (size_t i = 0; read && i < json_array_size(maps); i++) {
        read = read_listed(reader, json_array_get(maps, i), error);
    }
    return read;
}

World *world_read(const char *path, const Legend *legend, GError **error) {
    g_autoptr(World) world = g_new0(World, 1);
    world->entries = g_array_new(FALSE, FALSE, sizeof(RoomEntry));
    world->paths = g_ptr_array_new_with_free_func(g_free);
    world->remarks = g_ptr_array_new_with_free_func(g_free);
    json_auto_t *tilesets = json_object();
    json_auto_t *json = document_read(path, world->paths, error);
    Reader reader = {path, legend, world, {tilesets, world->paths}, {nullptr}};
    return json && read_maps(&reader, json, error) ? g_steal_pointer(&world) : nullptr;
}

void world_free(World *world) {
    g_array_unref(world->entries);
    g_ptr_array_unref(world->paths);
    g_ptr_array_unref(world->remarks);
    g_free(world);
}

#include "app/listing/rooms.h"

#include "app/json_forms.h"
#include "hook/rooms.h"

static json_t *address_of(uint16_t address) {
    return json_sprintf("0x%04X", address);
}

static void add_sources(const json_t *objects, const RoomEntry *entry, const Source *sources) {
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        const Source *source = &sources[json_integer_value(json_object_get(object, "slot"))];
        const Placement *block = &entry->blocks[source->index];
        json_object_update_new(
            object, source->is_block
                        ? json_pack("{si so}", "block_type", block->type, "cell",
                                    json_of_triple(block->cell))
                        : json_pack("{si}", "background", entry->backgrounds[source->index]));
    }
}

static json_t *charms_in(const GArray *homes, uint8_t id) {
    json_t *charms = json_array();
    for (guint i = 0; i < homes->len; i++) {
        const CharmHome *home = &g_array_index(homes, CharmHome, i);
        if (home->room == id) {
            json_array_append_new(charms, json_pack("{so so}", "address", address_of(home->address),
                                                    "position", json_of_triple(home->position)));
        }
    }
    return charms;
}

static json_t *listed_room(const Game *game, const RoomEntry *entry, const GArray *homes) {
    Source sources[SCENE_SLOTS];
    const Room room = room_build(game->profile, game->spectrum.memory, entry, sources);
    json_t *backgrounds = json_array();
    for (int i = 0; i < entry->background_count; i++) {
        json_array_append_new(backgrounds, json_integer(entry->backgrounds[i]));
    }
    json_t *listed = json_of_room(&room);
    add_sources(json_object_get(listed, "objects"), entry, sources);
    json_object_update_new(
        listed, json_pack("{so sb so si si so}", "charms", charms_in(homes, room.id), "start",
                          room_is_start(game->profile, game->spectrum.memory, room.id), "address",
                          address_of(entry->address), "bytes", entry->bytes, "size_index",
                          entry->size_index, "backgrounds", backgrounds));
    return listed;
}

static json_t *summary_of(const json_t *rooms) {
    json_t *kinds = json_object();
    size_t objects = 0;
    size_t charms = 0;
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *list = json_object_get(json_array_get(rooms, i), "objects");
        objects += json_array_size(list);
        charms += json_array_size(json_object_get(json_array_get(rooms, i), "charms"));
        for (size_t j = 0; j < json_array_size(list); j++) {
            const char *kind = json_string_value(json_object_get(json_array_get(list, j), "kind"));
            json_object_set_new(kinds, kind,
                                json_integer(json_integer_value(json_object_get(kinds, kind)) + 1));
        }
    }
    return json_pack("{si si si so}", "rooms", (int)json_array_size(rooms), "objects", (int)objects,
                     "charms", (int)charms, "kinds", kinds);
}

json_t *room_listing_new(const Game *game, int only) {
    g_autoptr(GArray) entries = room_table_read(game->profile, game->spectrum.memory);
    g_autoptr(GArray) homes = rooms_charm_homes(game->profile, game->spectrum.memory);
    json_t *rooms = json_array();
    for (guint i = 0; i < entries->len; i++) {
        const RoomEntry *entry = &g_array_index(entries, RoomEntry, i);
        if (only == NOT_GIVEN || entry->id == only) {
            json_array_append_new(rooms, listed_room(game, entry, homes));
        }
    }
    return json_pack("{ss so so}", "game", game->profile->name, "rooms", rooms, "summary",
                     summary_of(rooms));
}

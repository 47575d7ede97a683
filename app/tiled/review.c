#include "app/tiled/review.h"

#include "hook/rooms.h"

#include <stdlib.h>
#include <string.h>

#define WARN(list, ...) g_ptr_array_add(list, g_strdup_printf(__VA_ARGS__))

/* About the box of a charm, or of the player's legs. */
enum { SMALL_HALF_WIDTH = 5, SMALL_HEIGHT = 12 };

static bool is_taken(const Room *room, const uint8_t position[3]) {
    const SceneObject small = {.position = {position[0], position[1], position[2]},
                               .size = {SMALL_HALF_WIDTH, SMALL_HALF_WIDTH, SMALL_HEIGHT}};
    bool taken = false;
    for (const SceneObject *at = room->objects; at < room->objects + SCENE_SLOTS; at++) {
        taken |= object_is_solid(at) && objects_overlap(at, &small) &&
                 at->position[2] < position[2] + SMALL_HEIGHT &&
                 at->position[2] + at->size[2] > position[2];
    }
    return taken;
}

/* How far a place lies beyond the edge of the floor. */
static int overshoot(const Room *room, const uint8_t *position) {
    return MAX(abs(position[0] - ROOM_CENTRE) - room->half_size[0],
               abs(position[1] - ROOM_CENTRE) - room->half_size[1]);
}

static void review_exits(const GArray *rooms, const Room *room, GPtrArray *warnings) {
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const uint8_t id = room->beyond[side];
        const Room *beyond = rooms_find(rooms, id);
        const Door door = room_door(room, side);
        const char *name = compass_name(side);
        if (!door.present) {
            continue;
        }
        if (!beyond) {
            WARN(warnings, "room 0x%02X: its %s door leads nowhere: there is no room 0x%02X",
                 room->id, name, id);
        } else if (!room_door(beyond, compass_opposite(side)).present) {
            WARN(warnings, "room 0x%02X: its %s door leads nowhere: room 0x%02X has no door back",
                 room->id, name, id);
        }
        if (overshoot(room, door.centre) > CELL_WIDTH / 2) {
            WARN(warnings, "room 0x%02X: its %s door cannot be reached in a room of this size",
                 room->id, name);
        }
    }
}

static void review_blocks(const Room *room, const RoomEntry *entry, GPtrArray *warnings) {
    for (const Placement *block = entry->blocks; block < entry->blocks + entry->block_count;
         block++) {
        const uint8_t *cell = block->cell;
        const uint8_t centre[] = {FIRST_CELL + CELL_WIDTH * cell[0],
                                  FIRST_CELL + CELL_WIDTH * cell[1]};
        bool doubled = false;
        for (const Placement *other = entry->blocks; other < block; other++) {
            doubled |= other->type == block->type && memcmp(other->cell, cell, 3) == 0;
        }
        if (doubled || overshoot(room, centre) > 0) {
            WARN(warnings, "room 0x%02X: the block in cell %d, %d at height %d %s", room->id,
                 cell[0], cell[1], cell[2], doubled ? "is there twice" : "is beyond the floor");
        }
    }
}

/* To set the player on a door's sill, the game searches only the arches that a room begins with. */
static void review_sills(const Profile *profile, const Room *room, GPtrArray *warnings) {
    bool searched = true;
    for (int slot = profile->first_room_slot; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        searched &= object->role == ROLE_ARCH;
        if (!searched && object->role == ROLE_ARCH && object->position[2] > room->floor) {
            WARN(warnings,
                 "room 0x%02X: the player will come in below its raised %s door. List the arches "
                 "first in `doors`",
                 room->id, compass_name(object_side(object)));
            return;
        }
    }
}

static void review_charms(const Profile *profile, const uint8_t *memory, const GArray *rooms,
                          GPtrArray *warnings) {
    g_autoptr(GArray) homes = rooms_charm_homes(profile, memory);
    for (guint i = 0; i < homes->len; i++) {
        const CharmHome *home = &g_array_index(homes, CharmHome, i);
        const Room *room = rooms_find(rooms, home->room);
        if (!room || is_taken(room, home->position)) {
            WARN(warnings, "room 0x%02X: %s, so the charm that starts at %d, %d, %d there is lost",
                 home->room, room ? "a block is in its way" : "it is gone", home->position[0],
                 home->position[1], home->position[2]);
        }
    }
}

static void review_ways_in(const Profile *profile, const uint8_t *memory, const GArray *rooms,
                           GPtrArray *warnings) {
    bool reached[UINT8_MAX + 1];
    uint8_t queue[UINT8_MAX + 1];
    int count = 0;
    for (int id = 0; id <= UINT8_MAX; id++) {
        reached[id] = room_is_start(profile, memory, id);
        if (reached[id]) {
            queue[count++] = id;
        }
    }
    for (int next = 0; next < count; next++) {
        const Room *room = rooms_find(rooms, queue[next]);
        for (Compass side = 0; room && side < COMPASS_POINTS; side++) {
            const uint8_t id = room->beyond[side];
            if (!reached[id] && room_door(room, side).present) {
                reached[id] = true;
                queue[count++] = id;
            }
        }
    }
    g_autoptr(GString) lost = g_string_new("");
    for (guint i = 0; i < rooms->len; i++) {
        const uint8_t id = g_array_index(rooms, Room, i).id;
        if (!reached[id]) {
            g_string_append_printf(lost, "%s0x%02X", lost->len ? ", " : "", id);
        }
    }
    if (lost->len) {
        WARN(warnings, "no way leads from a start room to %s", lost->str);
    }
}

/* Those that may have been meant. */
static GPtrArray *oddities(const Profile *profile, const uint8_t *memory) {
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) entries = room_table_read(profile, memory);
    g_autoptr(GArray) rooms = rooms_decode(profile, memory);
    for (guint i = 0; i < rooms->len; i++) {
        const Room *room = &g_array_index(rooms, Room, i);
        review_blocks(room, &g_array_index(entries, RoomEntry, i), warnings);
        review_sills(profile, room, warnings);
        if (room->ink == 0) {
            WARN(warnings, "room 0x%02X: it is black on black on a Spectrum", room->id);
        }
        if (room_is_start(profile, memory, room->id) &&
            is_taken(room, (uint8_t[]){ROOM_CENTRE, ROOM_CENTRE, room->floor})) {
            WARN(warnings, "room 0x%02X: a block is in the middle, where the player starts",
                 room->id);
        }
    }
    review_charms(profile, memory, rooms, warnings);
    review_ways_in(profile, memory, rooms, warnings);
    return warnings;
}

/* The game's code knows the cauldron's room by its id. */
static void review_fixtures(const Legend *legend, const RoomEntry *was, const RoomEntry *now,
                            GPtrArray *warnings) {
    for (int i = 0; i < was->background_count; i++) {
        const uint8_t id = was->backgrounds[i];
        if (legend->uses[id] == BACKGROUND_FIXTURE &&
            !(now && memchr(now->backgrounds, id, (size_t)now->background_count))) {
            WARN(warnings, "room 0x%02X: its %s is gone, and the game may need it there", was->id,
                 legend->backgrounds[id]);
        }
    }
}

void review_castle(const Profile *profile, const Legend *legend, const uint8_t *before,
                   const uint8_t *after, GPtrArray *warnings) {
    g_autoptr(GArray) rooms = rooms_decode(profile, after);
    for (guint i = 0; i < rooms->len; i++) {
        review_exits(rooms, &g_array_index(rooms, Room, i), warnings);
    }
    g_autoptr(GArray) old_entries = room_table_read(profile, before);
    g_autoptr(GArray) entries = room_table_read(profile, after);
    for (guint i = 0; i < old_entries->len; i++) {
        const RoomEntry *was = &g_array_index(old_entries, RoomEntry, i);
        review_fixtures(legend, was, room_entries_find(entries, was->id), warnings);
    }
    g_autoptr(GPtrArray) known = oddities(profile, before);
    g_autoptr(GPtrArray) found = oddities(profile, after);
    for (guint i = 0; i < found->len; i++) {
        if (!g_ptr_array_find_with_equal_func(known, found->pdata[i], g_str_equal, nullptr)) {
            g_ptr_array_add(warnings, g_strdup(found->pdata[i]));
        }
    }
}

#include "app/tiled/legend.h"

#include "hook/rooms.h"

/* Further from the centre than any cell's middle. */
enum { EDGE = ROOM_CENTRE - FIRST_CELL + 1 };

int legend_find(const LegendName *names, int count, const char *word) {
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(word, 10, 0, UINT8_MAX, &number, nullptr)) {
        return (int)number < count ? (int)number : -1;
    }
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(names[i], word) == 0) {
            return i;
        }
    }
    return -1;
}

/* Takes `name`, and adds its number if an earlier one has it. */
static void add_name(LegendName *names, int index, char *name) {
    const bool taken = legend_find(names, index, name) >= 0;
    g_snprintf(names[index], LEGEND_NAME_BYTES, taken ? "%s-%d" : "%s", name, index);
    g_free(name);
}

static char *name_cells(int half_width, int half_depth) {
    return g_strdup_printf("%dx%d", 2 * half_width / CELL_WIDTH, 2 * half_depth / CELL_WIDTH);
}

/* How far towards that side the object that is nearest to it stands, or the furthest from it. */
static int reach(const Room *room, Compass side, bool nearest) {
    int found = nearest ? -ROOM_CENTRE : ROOM_CENTRE;
    for (const SceneObject *at = room->objects; at < room->objects + SCENE_SLOTS; at++) {
        const int out = (at->position[0] - ROOM_CENTRE) * compass_step(side, 0) +
                        (at->position[1] - ROOM_CENTRE) * compass_step(side, 1);
        if (at->graphic && (out > found) == nearest) {
            found = out;
        }
    }
    return found;
}

static char *name_background(const Room *room, const SceneObject *first, BackgroundUse *use) {
    const char *kind = first->graphic ? first->kind : "nothing";
    const bool wall = first->role == ROLE_WALL;
    for (Compass side = 0; first->graphic && side < COMPASS_POINTS; side++) {
        if (reach(room, side, false) >= EDGE) {
            const bool raised = !wall && !first->gate && first->position[2] > room->floor;
            *use = wall ? BACKGROUND_WALL : BACKGROUND_DOOR;
            return g_strdup_printf("%s-%s%s", compass_name(side), raised ? "raised-" : "", kind);
        }
    }
    *use = wall ? BACKGROUND_WALL : BACKGROUND_FIXTURE;
    g_autofree char *cells = name_cells(reach(room, WEST, true), reach(room, NORTH, true));
    return wall ? g_strdup_printf("%ss-%s", kind, cells) : g_strdup(kind);
}

Legend *legend_new(const Profile *profile, const uint8_t *memory) {
    Legend *legend = g_new0(Legend, 1);
    legend->limits = room_limits(profile, memory);
    for (int i = 0; i < legend->limits.sizes; i++) {
        Source sources[SCENE_SLOTS];
        const Room room = room_build(profile, memory, &(RoomEntry){.size_index = i}, sources);
        add_name(legend->sizes, i, name_cells(room.half_size[0], room.half_size[1]));
    }
    for (int i = 0; i < legend->limits.backgrounds; i++) {
        const Room room = room_of_background(profile, memory, i);
        const SceneObject *first = &room.objects[profile_first_built_slot(profile)];
        add_name(legend->backgrounds, i, name_background(&room, first, &legend->uses[i]));
    }
    for (int i = 0; i < legend->limits.block_types; i++) {
        const Room room = room_of_block(profile, memory, i);
        const SceneObject *first = &room.objects[profile_first_built_slot(profile)];
        add_name(legend->block_types, i,
                 g_strconcat(first->position[2] > room.floor ? "high-" : "",
                             first->graphic ? first->kind : "nothing", nullptr));
    }
    return legend;
}

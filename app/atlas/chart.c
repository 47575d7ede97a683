#include "app/atlas/chart.h"

#include "hook/rooms.h"
#include "hook/sprites.h"
#include "hook/survey/castle.h"

#include <string.h>

enum { GROUND = 0x202331 };

/* In units. */
static const float path_half_width = 12;
static const float sill_reach = 9; /* from the middle of an arch to the edge of the floor */
static const float ledge_reach = 16;
static const float over_gate = 64;
static const float charm_middle = 7;

/* Each goes over those before it. */
typedef struct {
    GArray *ground, *rooms, *dots, *labels;
} Layers;

static bool is_near_side(Compass side) {
    return side == EAST || side == SOUTH;
}

static bool is_raised(const Room *room, Compass side) {
    return room_door(room, side).z > room->floor;
}

/* SIGN_DOOR if it is one of a pair. */
static Sign door_end(const Chart *chart, const Room *room, Compass side) {
    const Room *next = chart->rooms[room->beyond[side]];
    if (!next) {
        return SIGN_NOWHERE;
    }
    if (!map_layout_adjoins(&chart->lens.layout, room->id, side, next->id)) {
        return SIGN_WRAPS;
    }
    return room_door(next, compass_opposite(side)).present ? SIGN_DOOR : SIGN_ONE_WAY;
}

unsigned chart_door_signs(const Chart *chart, const Room *room, Compass side) {
    const Door door = room_door(room, side);
    return door.present ? 1U << door_end(chart, room, side) |
                              (unsigned)is_raised(room, side) << SIGN_RAISED |
                              (unsigned)door.barred << SIGN_BARRED
                        : 0;
}

/* A place so far out from the middle of a door's sill, and so far up. */
static vec2s by_door(const Chart *chart, const Room *room, Compass side, float out, float up) {
    const vec3s place = glms_vec3_muladds(compass_vector(side), out, door_place(room, side));
    return lens_place(&chart->lens, room->id, v3(place.x, place.y, place.z + up));
}

/* A pair of doors has one path, which the further room draws. A lone door's stops short. */
static void add_path(const Chart *chart, Layers *layers, const Room *room, Compass side) {
    const Sign end = door_end(chart, room, side);
    if (end == SIGN_DOOR && !is_near_side(side)) {
        return;
    }
    const uint8_t next_id = room->beyond[side];
    const vec2s from =
        by_door(chart, room, side, is_raised(room, side) ? ledge_reach : sill_reach, 0);
    const float near_reach = is_raised(room, side) ? 0.3F : 0.2F; /* clear of its triangle */
    vec2s to = by_door(chart, room, side,
                       chart->lens.pitch * (is_near_side(side) ? near_reach : 0.35F), 0);
    Sign sign = end;
    if (end == SIGN_DOOR) {
        const Room *next = chart->rooms[next_id];
        to = by_door(chart, next, compass_opposite(side), 0, 0);
        sign = is_raised(room, side) || is_raised(next, compass_opposite(side)) ? SIGN_RAISED : end;
    }
    const vec3s aside =
        glms_vec3_scale(compass_vector((side + 1) % COMPASS_POINTS), path_half_width);
    sign_add_path(layers->rooms, sign, from, to,
                  glms_vec2_sub(lens_place(&chart->lens, 0, aside),
                                lens_place(&chart->lens, 0, v3(0, 0, 0))));
    sign_add_dots(layers->dots, sign, from, to);
    g_autofree char *beyond = g_strdup_printf("%02X", next_id);
    sign_add(layers->labels, end, to, beyond);
}

static void add_doors(Chart *chart, Layers *layers, const Room *room, bool near_side) {
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const unsigned signs = chart_door_signs(chart, room, side);
        if (!signs || is_near_side(side) != near_side) {
            continue;
        }
        chart->signs[room->id] |= signs;
        add_path(chart, layers, room, side);
        if (signs >> SIGN_RAISED & 1) {
            sign_add(layers->labels, SIGN_RAISED, by_door(chart, room, side, 40, -11), nullptr);
        }
        if (signs >> SIGN_BARRED & 1) {
            sign_add(layers->labels, SIGN_BARRED, by_door(chart, room, side, 0, over_gate),
                     nullptr);
        }
    }
}

static void add_ground(const Chart *chart, GArray *marks, uint8_t id) {
    vec2s corners[COMPASS_POINTS];
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const vec3s way = way_at(compass_angle(side) + GLM_PI_4f, 0);
        corners[side] =
            lens_place(&chart->lens, id, glms_vec3_scale(way, 0.69F * chart->lens.pitch));
    }
    sketch_shape(marks, corners, COMPASS_POINTS, GROUND);
}

static unsigned signs_of_room(const Game *game, const Room *room) {
    const uint8_t *memory = game->spectrum.memory;
    unsigned signs = 1U << SIGN_ROOM |
                     (unsigned)room_is_start(game->profile, memory, room->id) << SIGN_START |
                     room_landmarks(game->profile, memory, room) << SIGN_LANDMARK;
    for (const SceneObject *object = room->objects; object < room->objects + SCENE_SLOTS;
         object++) {
        signs |= (unsigned)object->trap << SIGN_TRAP;
    }
    return signs;
}

/* On the near corner of its floor. */
static void add_label(const Chart *chart, GArray *marks, const Room *room) {
    const unsigned signs = chart->signs[room->id];
    const Sign sign = (Sign)g_bit_nth_msf(signs, SIGN_HOME); /* the last that is a label */
    g_autofree char *name = g_ascii_strup(sign_words(chart->profile, sign).tag, -1);
    g_autofree char *text = sign == SIGN_ROOM ? g_strdup_printf("%02X", room->id)
                                              : g_strdup_printf("%02X %s", room->id, name);
    const vec3s corner = v3((float)room->half_size[0] + FLOOR_BORDER,
                            -(float)room->half_size[1] - FLOOR_BORDER, -FLOOR_DEPTH / 2);
    sign_add(marks, sign, lens_place(&chart->lens, room->id, corner), text);
}

static void add_homes(Chart *chart, GArray *marks, const Room *room) {
    for (guint i = 0; i < chart->homes->len; i++) {
        const CharmHome *home = &g_array_index(chart->homes, CharmHome, i);
        if (home->room == room->id) {
            SceneObject charm = {};
            memcpy(charm.position, home->position, sizeof charm.position);
            const vec3s place = glms_vec3_add(world_position(room, &charm), v3(0, 0, charm_middle));
            sign_add(marks, SIGN_HOME, lens_place(&chart->lens, room->id, place), nullptr);
            chart->signs[room->id] |= 1U << SIGN_HOME;
        }
    }
}

static void add_room(Chart *chart, Layers *layers, const Game *game, const Room *room) {
    const Mark plate = {MARK_ROOM, .count = 1, .points = {lens_plate(&chart->lens, room->id)},
                        .room = room};
    chart->signs[room->id] = signs_of_room(game, room);
    add_ground(chart, layers->ground, room->id);
    add_doors(chart, layers, room, false);
    g_array_append_val(layers->rooms, plate);
    add_doors(chart, layers, room, true);
    add_homes(chart, layers->labels, room);
    add_label(chart, layers->labels, room);
    chart->all_signs |= chart->signs[room->id];
}

/* From the north-west, which is furthest. */
static int compare_depths(const void *left, const void *right, void *layout) {
    const uint8_t *a = ((const MapLayout *)layout)->cells[(*(const Room *const *)left)->id];
    const uint8_t *b = ((const MapLayout *)layout)->cells[(*(const Room *const *)right)->id];
    return a[1] != b[1] ? b[1] - a[1] : a[0] - b[0];
}

static void lay_out(Chart *chart, const Game *game) {
    g_autoptr(GArray) rooms = sketch_new();
    g_autoptr(GArray) dots = sketch_new();
    g_autoptr(GArray) labels = sketch_new();
    Layers layers = {chart->marks = sketch_new(), rooms, dots, labels};
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (int id = 0; id < ROOM_IDS; id++) {
        if (chart->rooms[id]) {
            g_ptr_array_add(order, (void *)chart->rooms[id]);
        }
    }
    g_ptr_array_sort_with_data(order, compare_depths, &chart->lens.layout);
    for (guint i = 0; i < order->len; i++) {
        add_room(chart, &layers, game, order->pdata[i]);
    }
    chart->room_count = (int)order->len;
    g_array_append_vals(chart->marks, rooms->data, rooms->len);
    g_array_append_vals(chart->marks, dots->data, dots->len);
    g_array_append_vals(chart->marks, labels->data, labels->len);
}

Chart *chart_new(const Game *game) {
    Chart *chart = g_new0(Chart, 1);
    chart->profile = game->profile;
    chart->survey = castle_survey(game, &chart->sprites);
    chart->homes = rooms_charm_homes(game->profile, game->spectrum.memory);
    const MapLayout layout = rooms_lay_out(game->profile, chart->survey);
    chart->lens = lens_for(chart->survey, &layout);
    for (int id = 0; id < ROOM_IDS; id++) {
        chart->rooms[id] = rooms_find(chart->survey, (uint8_t)id);
    }
    lay_out(chart, game);
    return chart;
}

void chart_free(Chart *chart) {
    g_array_unref(chart->marks);
    g_array_unref(chart->homes);
    g_array_unref(chart->survey);
    sprite_set_free(chart->sprites);
    g_free(chart);
}

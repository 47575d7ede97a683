/* Where rooms lie on a map, and what is made of tables that hold anything. */
#include "app/atlas/chart.h"
#include "app/atlas/poster.h"
#include "app/listing/rooms.h"
#include "app/tiled/legend.h"
#include "tests/fuzz/targets.h"
#include "tests/sisters/sisters.h"

static void add_door(Room *room, Compass side, uint8_t to) {
    room->beyond[side] = to;
    room->objects[side] = (SceneObject){.graphic = 2,
                                        .position = {ROOM_CENTRE + 64 * compass_step(side, 0),
                                                     ROOM_CENTRE + 64 * compass_step(side, 1)},
                                        .role = ROLE_ARCH,
                                        .facing = (side + 1) % COMPASS_POINTS};
}

static void expect_a_cell_each(const MapLayout *layout, const Room *rooms, int count) {
    for (int i = 0; i < count; i++) {
        const uint8_t *cell = layout->cells[rooms[i].id];
        cr_assert(cell[0] < layout->side && cell[1] < layout->side && layout->side <= 40);
        for (int j = 0; j < i; j++) {
            cr_assert(rooms[i].id == rooms[j].id ||
                      memcmp(cell, layout->cells[rooms[j].id], 2) != 0);
        }
    }
}

/* A path that goes round a square and would end on its own first room. */
Test(layout, rooms_that_would_overlap_go_to_an_island_together) {
    static const Compass ways[] = {EAST, NORTH, WEST, SOUTH, SOUTH};
    enum { COUNT = G_N_ELEMENTS(ways) + 1 };
    g_autofree Room *rooms = g_new0(Room, COUNT);
    for (int i = 0; i < COUNT; i++) {
        rooms[i].id = 200 - i;
        if (i < COUNT - 1) {
            add_door(&rooms[i], ways[i], 199 - i);
        }
    }
    const MapLayout layout = map_layout_of_links(rooms, COUNT);
    expect_a_cell_each(&layout, rooms, COUNT);
    for (int i = 0; i < COUNT - 1; i++) {
        cr_expect_eq(map_layout_adjoins(&layout, 200 - i, ways[i], 199 - i), i != 3, "door %d", i);
    }
    for (int i = 0; i < 4 * 2 * COMPASS_POINTS; i++) {
        cr_expect_not(map_layout_adjoins(&layout, 200 - i / 8, i % 4, 196 - i / 4 % 2),
                      "they touch");
    }
}

Test(layout, any_links_at_all_give_each_room_a_cell_of_its_own) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 24; trial++) {
        const int count = trial < 4    ? ROOM_IDS
                          : trial == 4 ? 0
                                       : g_rand_int_range(random, 1, ROOM_IDS);
        g_autofree Room *rooms = g_new0(Room, count);
        for (int i = 0; i < count; i++) {
            rooms[i].id = trial % 3 == 2 ? g_rand_int(random) : (guint)i;
            for (Compass side = 0; side < COMPASS_POINTS; side++) {
                if (trial == 0 ? side == EAST : g_rand_int_range(random, 0, 4) < trial % 5) {
                    add_door(&rooms[i], side, trial == 0 ? (guint)i + 1 : g_rand_int(random));
                }
            }
        }
        const MapLayout layout = map_layout_of_links(rooms, count);
        expect_a_cell_each(&layout, rooms, count);
    }
}

static int count_doors(const Chart *chart, Sign sign) {
    int count = 0;
    for (int i = 0; i < ROOM_IDS * COMPASS_POINTS; i++) {
        const Room *room = chart->rooms[i / COMPASS_POINTS];
        count += room && chart_door_signs(chart, room, i % COMPASS_POINTS) >> sign & 1;
    }
    return count;
}

SisterTest(chart, joins_door_to_door_but_where_rooms_overlap) {
    g_autofree Game *game = open_game_of(sister->profile);
    g_autoptr(Chart) chart = chart_new(game);
    const int apart = sister->profile->dialect.linked ? 8 : 0;
    expect_a_cell_each(&chart->lens.layout, (const Room *)chart->survey->data, sister->rooms);
    cr_expect_eq(count_doors(chart, SIGN_WRAPS), apart, "%d", count_doors(chart, SIGN_WRAPS));
    cr_expect_eq(count_doors(chart, SIGN_DOOR), sister->doors - apart);
    vec2s size;
    g_array_unref(poster_lay_out(chart, &size));
    cr_expect(size.x * size.y < 89e6F, "Pillow would take it for a bomb: the poster is %.0f x %.0f",
              size.x, size.y);
}

/* The sanitizers judge the bounds. Each trial spoils a stretch of the tables or of the objects. */
SisterTest(untrusted, random_memory_is_read_listed_charted_and_run) {
    const Profile *profile = sister->profile;
    g_autofree Game *real = start_game_of(profile);
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    const Tables tables = profile_tables(profile, real->spectrum.memory);
    const int stretches[][2] = {
        {ROM_SIZE, MEMORY_SIZE},
        {tables.rooms, tables.rooms_end},
        {tables.room_sizes, tables.sprites},
        {profile->at.objects - 128, profile->at.objects + profile->slots * RECORD_BYTES}};
    for (int trial = 0; trial < 12; trial++) {
        const int *stretch = stretches[trial % G_N_ELEMENTS(stretches)];
        *game = *real;
        for (int at = stretch[0]; at < stretch[1];
             at += g_rand_int_range(random, 1, 2 + trial / 4 * 40)) {
            game->spectrum.memory[at] = g_rand_int(random);
        }
        const uint8_t *memory = game->spectrum.memory;
        g_autoptr(GArray) rooms = rooms_decode(profile, memory);
        const MapLayout layout = rooms_lay_out(profile, rooms);
        expect_a_cell_each(&layout, (const Room *)rooms->data, (int)rooms->len);
        json_auto_t *listing = room_listing_new(game, NOT_GIVEN);
        cr_assert_eq(json_array_size(json_object_get(listing, "rooms")), rooms->len);
        g_autofree Legend *legend = legend_new(profile, memory);
        cr_assert_leq(legend->limits.block_types, MOST_BLOCK_TYPES);
        if (trial % 4 == 1) {
            cr_assert_neq(room_table_identity(profile, memory),
                          room_table_identity(profile, real->spectrum.memory));
        }
        if (trial == 9) {
            chart_free(chart_new(game));
        }
        fuzz_observe(game, nullptr);
    }
}

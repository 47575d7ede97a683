#include "app/atlas/poster.h"
#include "app/files/output.h"
#include "app/headless.h"
#include "hook/rooms.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

TestSuite(atlas, .init = scratch_enter, .fini = scratch_leave);

/* Knight Lore's backgrounds: an arch on each side is one of the first four. */
enum { ARCHES = 4, EAST_ARCH = 1, WEST_ARCH = 3, ALL_ARCHES = 15, SQUARE_WALLS = 12 };

typedef struct {
    uint8_t id, arches; /* a bit for each */
} Cell;

/* Room 00 has a door to nowhere, one with no way back, and one that goes round the grid. */
static const Cell odd_castle[] = {
    {0x00, ALL_ARCHES}, {0x01, 0}, {0x0F, 1 << EAST_ARCH}, {0x01, 1 << WEST_ARCH}};

/* The real game with other rooms, also saved as edited.szx. */
static Game *edited_game(const Cell *cells, int count) {
    link_real_file(PUBLIC_SNA, "game.sna");
    Game *game = open_real_game(PUBLIC_SNA);
    const Tables tables = profile_tables(game->profile, game->spectrum.memory);
    uint8_t *at = memset(game->spectrum.memory + tables.rooms, 0, tables.rooms_end - tables.rooms);
    for (int i = 0; i < count; i++) {
        uint8_t *entry = at;
        at += ENTRY_HEADER_BYTES;
        for (int arch = 0; arch < ARCHES; arch++) {
            *at = (uint8_t)arch;
            at += cells[i].arches >> arch & 1;
        }
        *at++ = SQUARE_WALLS;
        memcpy(entry, (uint8_t[]){cells[i].id, at - entry - 1, 3 + i % 4}, ENTRY_HEADER_BYTES);
    }
    save_machine("edited.szx", &game->spectrum);
    return game;
}

static Chart *real_chart() {
    link_real_file(PUBLIC_Z80, "game.z80");
    g_autofree Game *game = open_real_game(PUBLIC_Z80);
    return chart_new(game);
}

static void expect_rooms_with(const Chart *chart, Sign sign, const char *wanted) {
    g_autoptr(GString) ids = g_string_new(nullptr);
    for (int id = 0; id < ROOM_IDS; id++) {
        if (chart->signs[id] >> sign & 1) {
            g_string_append_printf(ids, "%s%02X", ids->len ? " " : "", id);
        }
    }
    cr_expect_str_eq(ids->str, wanted, "%s: %s", sign_words(chart->profile, sign).tag, ids->str);
}

/* The raised and the barred doors were listed by walking through each in the running game. */
Test(atlas, signs_are_where_the_game_has_them) {
    g_autoptr(Chart) chart = real_chart();
    expect_rooms_with(chart, SIGN_START, "2F 44 8F B3");
    expect_rooms_with(chart, SIGN_LANDMARK, "88");
    expect_rooms_with(chart, SIGN_BARRED, "09 CF F1");
    expect_rooms_with(chart, SIGN_RAISED,
                      "10 14 1D 20 21 28 2D 38 40 48 58 64 6B 76 85 86 8E 9B A3 AF BF C7 DD F0");
    cr_expect_eq(chart->all_signs >> SIGN_ONE_WAY, 0);
}

Test(atlas, odd_doors_are_told_apart_and_a_repeated_id_is_ignored) {
    g_autofree Game *game = edited_game(odd_castle, G_N_ELEMENTS(odd_castle));
    g_autoptr(Chart) chart = chart_new(game);
    expect_rooms_with(chart, SIGN_ROOM, "00 01 0F");
    cr_expect_eq(chart_door_signs(chart, chart->rooms[0], NORTH), 1 << SIGN_NOWHERE);
    cr_expect_eq(chart_door_signs(chart, chart->rooms[0], EAST), 1 << SIGN_ONE_WAY);
    cr_expect_eq(chart_door_signs(chart, chart->rooms[0], WEST), 1 << SIGN_WRAPS);
}

/* Marks the pixels of the sheet that a plate covers, and counts those that were marked before. */
static int claim(uint8_t *taken, int width, vec2s corner, const uint8_t *plate, int *on_edge) {
    int twice = 0;
    for (int y = 0; y < PLATE_HEIGHT; y++) {
        for (int x = 0; x < PLATE_WIDTH; x++) {
            if (plate[(y * PLATE_COLUMNS + x) * PLATE_DETAIL * PLATE_CHANNELS + 3]) {
                twice += taken[((int)corner.y + y) * width + (int)corner.x + x]++;
                *on_edge += x % (PLATE_WIDTH - 1) == 0 || y % (PLATE_HEIGHT - 1) == 0;
            }
        }
    }
    return twice;
}

Test(atlas, no_room_hides_another_or_is_cut_off) {
    g_autoptr(Chart) chart = real_chart();
    g_autoptr(Headless) context = headless_new(PLATE_COLUMNS, PLATE_ROWS, nullptr);
    cr_assert(context);
    g_autoptr(Plates) plates = plates_new(chart, nullptr);
    vec2s size;
    g_autoptr(GArray) marks = poster_lay_out(chart, &size);
    g_autofree uint8_t *taken = g_malloc0((size_t)size.x * (size_t)size.y);
    int rooms = 0;
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        if (mark->kind == MARK_ROOM) {
            const uint8_t *plate = plates_draw(plates, mark->room);
            int on_edge = 0;
            const int hidden = claim(taken, (int)size.x, mark->points[0], plate, &on_edge);
            cr_expect(hidden + on_edge == 0, "%02X hides %d pixels, and has %d on its edge",
                      mark->room->id, hidden, on_edge);
            cr_assert_leq(abs(plate[2] - (PAPER & 0xFF)), 1, "the backdrop is not the paper");
            rooms++;
        }
    }
    cr_expect_eq(rooms, 128);
}

Test(atlas, a_full_grid_fits_its_sheet) {
    Cell cells[ROOM_IDS];
    for (int id = 0; id < ROOM_IDS; id++) {
        cells[id] = (Cell){(uint8_t)id, ALL_ARCHES};
    }
    g_autofree Game *game = edited_game(cells, ROOM_IDS);
    g_autoptr(Chart) chart = chart_new(game);
    vec2s size;
    g_autoptr(GArray) marks = poster_lay_out(chart, &size);
    vec2s bounds[2];
    sketch_bounds(marks, bounds);
    cr_expect_eq(chart->room_count, ROOM_IDS);
    cr_expect(bounds[0].x > 0 && bounds[0].y > 0 && bounds[1].x < size.x && bounds[1].y < size.y);
    cr_expect_lt(size.x * size.y, 80e6);
}

static int count_colour(const uint8_t *pixels, int count, uint32_t colour) {
    int found = 0;
    for (int i = 0; i < count; i++, pixels += 3) {
        found += (uint32_t)(pixels[0] << 16 | pixels[1] << 8 | pixels[2]) == colour;
    }
    return found;
}

Test(atlas, a_poster_of_one_room_has_its_picture_and_signs) {
    g_free(edited_game(&(Cell){0x44, ALL_ARCHES}, 1));
    g_free(shell_ok("filmation map edited.szx -o a.PNG && filmation map edited.szx -o b.png && "
                    "cmp a.PNG b.png"));
    int width = 0;
    int height = 0;
    g_autofree uint8_t *pixels = stbi_load("b.png", &width, &height, nullptr, 3);
    cr_assert(pixels && width < 2000 && height < 2000);
    cr_expect_gt(count_colour(pixels, width * height, sign_colours[SIGN_START]), 2000);
    cr_expect_gt(count_colour(pixels, width * height, sign_colours[SIGN_NOWHERE]), 2000);
    cr_expect_eq(count_colour(pixels, width * height, sign_colours[SIGN_LANDMARK]), 0);
    /* A row of masonry has many shades, and a row of signs has few. */
    const uint8_t *middle = pixels + height / 2 * width * 3;
    int changes = 0;
    for (int x = 1; x < width; x++) {
        changes += memcmp(middle + 3 * x, middle + 3 * x - 3, 3) != 0;
    }
    cr_expect_gt(changes, PLATE_WIDTH / 2);
}

Test(atlas, stb_reads_back_our_pngs) {
    enum { WIDTH = 301, HEIGHT = 203, BYTES = WIDTH * HEIGHT * 4 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree uint8_t *pixels = g_malloc(BYTES);
    for (int i = 0; i < BYTES; i++) {
        pixels[i] = (uint8_t)g_rand_int(random);
    }
    for (int channels = 3; channels <= 4; channels++) {
        cr_assert(output_png("noise.png", pixels, WIDTH, HEIGHT, channels, nullptr));
        int found[3];
        g_autofree uint8_t *read = stbi_load("noise.png", &found[0], &found[1], &found[2], 0);
        cr_assert(read && found[0] == WIDTH && found[1] == HEIGHT && found[2] == channels);
        cr_expect_arr_eq(read, pixels, WIDTH * HEIGHT * channels);
    }
}

Test(atlas, a_map_that_cannot_be_made_is_refused) {
    g_free(edited_game(nullptr, 0));
    g_free(shell_ok("filmation map edited.szx -o map.png 2>&1 | grep 'has no rooms' && "
                    "test ! -e map.png && cp game.sna game.png"));
    expect_failure(1, "is also an input", "filmation map game.png -o game.png");
    expect_failure(2, ".html", "filmation map game.sna -o map.gif");
}

Test(atlas, the_page_works_in_chromium) {
    need_program("chromium");
    link_real_file(PUBLIC_Z80, "game.z80");
    g_autofree char *verdict = shell_ok(
        "filmation map game.z80 -o atlas.html && "
        "{ echo '<script>'; cat '%s/tests/atlas/visit.js'; echo '</script>'; } >>atlas.html && "
        "timeout -s KILL 120 chromium --headless $(test $(id -u) = 0 && echo --no-sandbox) "
        "--user-data-dir=profile "
        "--disable-gpu --disable-quic --no-first-run --disable-component-update --disable-sync "
        "--disable-background-networking --window-size=1400,900 --virtual-time-budget=20000 "
        "--dump-dom \"file://$PWD/atlas.html#0e\" | sed -n 's/.*<body>\\(.*\\)<.body>.*/\\1/p'",
        SOURCE_FOLDER);
    cr_expect_str_eq(verdict, "All is well\n", "%s", verdict);
}

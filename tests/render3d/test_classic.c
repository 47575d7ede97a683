/* The classic look, against the Spectrum's own picture. */
#include "emu/display.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { ROOMS = 128 };

/* The panel's edge runs down from the scroll at each side to the day's number in the middle. */
static bool is_above_panel(int x, int y) {
    return y < CLAMP(126 + (MIN(x, SCREEN_WIDTH - 1 - x) - 16) / 2, 128, 168);
}

static double f1_of_ink(const uint8_t *picture, const Display *display) {
    int ours = 0;
    int theirs = 0;
    int both = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        const int x = i % SCREEN_WIDTH;
        const int y = i / SCREEN_WIDTH;
        const uint8_t *pixel = picture + (ptrdiff_t)3 * i;
        const int our_ink = (pixel[2] > 127) | (pixel[0] > 127) << 1 | (pixel[1] > 127) << 2;
        const int their_ink = display->colours[BORDER_HEIGHT + y][BORDER_WIDTH + x] % 8;
        if (is_above_panel(x, y)) {
            ours += our_ink != 0;
            theirs += their_ink != 0;
            both += our_ink != 0 && our_ink == their_ink;
        }
    }
    return 2.0 * both / (ours + theirs);
}

static int lowest_first(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

Test(classic, agrees_with_the_spectrum_in_every_room, .timeout = 600) {
    g_autofree Game *game = start_real_game();
    g_autoptr(GArray) rooms = rooms_decode(&knight_lore, game->spectrum.memory);
    g_auto(Studio) studio =
        studio_open(256, 192, sprites_decode(&knight_lore, game->spectrum.memory));
    g_autofree Display *display = g_new0(Display, 1);
    studio.frame.classic = true;
    double scores[QUALITY_COUNT][ROOMS];
    cr_assert_eq(rooms->len, ROOMS);
    for (int i = 0; i < ROOMS; i++) {
        const uint8_t id = g_array_index(rooms, Room, i).id;
        visit_room(game, id);
        pilot_paint_tick(game, display);
        for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
            studio.frame.quality = quality;
            g_autofree uint8_t *picture = studio_shoot(&studio, &game->scene);
            scores[quality][i] = f1_of_ink(picture, display);
            cr_expect_geq(scores[quality][i], 0.95, "room %02X, %s: %.4f", id,
                          quality_names[quality], scores[quality][i]);
        }
    }
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        qsort(scores[quality], ROOMS, sizeof(double), lowest_first);
        printf("F1 at %s quality: worst %.4f, median %.4f\n", quality_names[quality],
               scores[quality][0], scores[quality][ROOMS / 2 - 1]);
        cr_expect_geq(scores[quality][ROOMS / 2 - 1], 0.98);
    }
    fflush(stdout);
}

static int count_lit(const Studio *studio, const Scene *scene) {
    g_autofree uint8_t *picture = studio_shoot(studio, scene);
    int count = 0;
    for (int i = 0; i < studio->width * studio->height; i++) {
        count += lightness(picture + (ptrdiff_t)3 * i) > 0;
    }
    return count;
}

/* A picture on a flat card would keep its area from every side, or else lose it edge-on. */
Test(classic, has_solid_objects_and_nothing_else) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    studio.sprites->of[2] =
        (Sprite){32, 32, memset(g_malloc(1024), PIXEL_OPAQUE | PIXEL_INK, 1024)};
    studio.frame.classic = true;
    Scene scene = empty_scene();
    cr_expect_eq(count_lit(&studio, &scene), 0, "no floor and no masonry");
    SceneObject *block = put(&scene, 4, "block", 0, 0, 0);
    block->anchor[0] = -16;
    block->anchor[1] = -8;
    const float top = 2 * 16 * 16;
    const float side = 2 * 16 * 12 * HEIGHT_SCALE;
    for (int yaw = 0; yaw < 360; yaw += 45) {
        for (int pitch = 0; pitch <= 90; pitch += 30) {
            studio.frame.view.yaw = (float)yaw;
            studio.frame.view.pitch = (float)pitch;
            const float area = top * sinf(glm_rad((float)pitch)) +
                               side * cosf(glm_rad((float)pitch)) * (yaw % 90 ? 1 : GLM_SQRT2f);
            cr_expect_float_eq((float)count_lit(&studio, &scene) / area, 1, 0.15, "%d, %d", yaw,
                               pitch);
        }
    }
}

Test(classic, shows_a_figures_back_view_from_behind) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    studio.sprites->of[2] = (Sprite){32, 48, memset(g_malloc(1536), PIXEL_OPAQUE, 1536)};
    studio.sprites->of[3] =
        (Sprite){32, 48, memset(g_malloc(1536), PIXEL_OPAQUE | PIXEL_INK, 1536)};
    studio.frame.classic = true;
    Scene scene = empty_scene();
    SceneObject *guard = put(&scene, 4, "guard", 0, 0, 0);
    guard->anchor[0] = -16;
    guard->anchor[1] = -8;
    guard->reverse = 3;
    const int from_the_front = count_lit(&studio, &scene); /* a few, at his very edge */
    studio.frame.view.yaw = 180;
    cr_expect_gt(count_lit(&studio, &scene), 100 + 10 * from_the_front);
}

/* The classic look, against the Spectrum's own picture. */
#include "emu/display.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"
#include "tests/support/likeness.h"

#include <criterion/criterion.h>

/* Each game's panel runs down from both sides to the middle, a pixel for every two. */
static bool is_above_slopes(int x, int y, int at_side, int highest, int lowest) {
    return y < CLAMP(at_side + MIN(x, SCREEN_WIDTH - 1 - x) / 2, highest, lowest);
}

static bool is_above_scrolls(int x, int y) {
    return is_above_slopes(x, y, 118, 128, 168);
}

static bool is_above_girders(int x, int y) {
    return is_above_slopes(x, y, 124, 128, 176);
}

static bool is_above_logs(int x, int y) {
    return is_above_slopes(x, y, 118, 120, 172);
}

static void expect_agreement(const Profile *profile, ShowsRoom shows_room, Likeness least) {
    g_autofree Game *game = start_game_of(profile);
    expect_classic_likeness(game, shows_room, least);
}

Test(classic, agrees_with_the_spectrum_in_every_room_of_knight_lore) {
    expect_agreement(&knight_lore, is_above_scrolls, (Likeness){.worst = 0.95, .median = 0.98});
}

Test(classic, agrees_with_the_spectrum_in_every_room_of_alien_8) {
    expect_agreement(&alien_8, is_above_girders, (Likeness){.worst = 0.95, .median = 0.97});
}

Test(classic, agrees_with_the_spectrum_in_every_room_of_pentagram) {
    expect_agreement(&pentagram, is_above_logs, (Likeness){.worst = 0.95, .median = 0.97});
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

/* What the renderer really draws. */
#include "emu/display.h"
#include "hook/pilot.h"
#include "hook/sprites.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

Test(pictures, a_box_lands_on_the_spectrums_pixels) {
    g_auto(Studio) studio = studio_open(256, 192, NULL);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        Scene scene = empty_scene();
        g_autofree uint8_t *bare =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), quality);
        put(&scene, 4, "unknown", 24, -8, 0); /* 10 x 10 x 12, and unlike any floor */
        g_autofree uint8_t *with =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), quality);
        const Difference block = difference(&studio, bare, with);
        cr_expect_float_eq(block.x, 128 + 24 - 8, 0.6);
        cr_expect_float_eq(block.y, 192 - (88 + (-8 - 24) / 2.0 + 6), 0.8);
        cr_expect(block.pixels > 330 && block.pixels < 400, "a hexagon of 340, not %d",
                  block.pixels);
    }
}

/* Both have black pupils, which are seen from the front and not from the back. */
Test(pictures, the_player_faces_the_way_that_the_scene_says) {
    g_auto(Studio) studio = studio_open(200, 200, NULL);
    for (int i = 0; i < 2 * COMPASS_POINTS; i++) {
        Scene scene = empty_scene();
        const Compass facing = i % COMPASS_POINTS;
        put(&scene, 0, i < COMPASS_POINTS ? "man" : "wolf", 0, 0, 0)->facing = facing;
        View view = view_default(CAMERA_CHASE);
        view_orbit(&view, 0, -30);
        view_zoom(&view, 2.5F);
        int pupils[COMPASS_POINTS] = {0};
        for (Compass looking = 0; looking < COMPASS_POINTS; looking++) {
            view.heading = compass_angle(looking);
            g_autofree uint8_t *picture = studio_shoot(&studio, &scene, view, QUALITY_FAST);
            for (int y = 50; y < 100; y++) {
                for (int x = 85; x < 115; x++) {
                    const uint8_t *pixel = picture + (y * 200 + x) * 3;
                    pupils[looking] += pixel[0] < 36 && pixel[1] < 24 && pixel[2] < 24;
                }
            }
        }
        cr_expect_gt(pupils[(facing + 2) % COMPASS_POINTS], 15, "case %d", i);
        cr_expect_eq(pupils[facing], 0, "case %d", i);
    }
}

Test(pictures, a_shadow_falls_straight_down) {
    g_auto(Studio) studio = studio_open(256, 192, NULL);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        Scene scene = empty_scene();
        g_autofree uint8_t *bare =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), quality);
        put(&scene, 4, "block", 16, -16, 127); /* above the top of the picture, nearly */
        g_autofree uint8_t *with =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), quality);
        memcpy(with, bare, 256 * 3 * 8);
        const Difference shadow = difference(&studio, bare, with);
        cr_expect_gt(shadow.pixels, 200);
        cr_expect_float_eq(shadow.x, 128, 1);
        cr_expect_float_eq(shadow.y, 192 - (88 - 16), 1);
    }
}

Test(pictures, a_hidden_player_shows_through) {
    g_auto(Studio) studio = studio_open(256, 192, NULL);
    Scene scene = empty_scene();
    for (int i = 0; i < 8; i++) {
        put(&scene, 4 + i, "block", i % 2 ? 24 : 8, i % 2 ? -8 : -24, 12 * (i / 2));
        put(&scene, 12 + i, "block", 16, -16, 12 * i);
    }
    g_autofree uint8_t *bare =
        studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), QUALITY_FAST);
    put(&scene, 0, "man", 0, 0, 0);
    g_autofree uint8_t *with =
        studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), QUALITY_FAST);
    cr_expect_gt(difference(&studio, bare, with).pixels, 150);
}

/* The walls are lit and have masonry behind them, so what is compared is which pixels they
 * brighten. */
Test(pictures, walls_are_bright_where_the_spectrum_has_their_ink) {
    g_autofree Game *game = start_real_game();
    g_auto(Studio) studio =
        studio_open(256, 192, sprites_decode(&knight_lore, game->spectrum.memory));
    g_autofree Display *display = g_new0(Display, 1);
    for (const uint8_t *room = (uint8_t[]){0x44, 0x0E, 0xC3, 0x3F, 0}; *room; room++) {
        visit_room(game, *room);
        pilot_paint_tick(game, display);
        Scene scene = game->scene;
        for (int slot = 0; slot < SCENE_SLOTS; slot++) {
            scene.room.objects[slot].graphic *= scene.room.objects[slot].role == ROLE_WALL;
        }
        g_autofree uint8_t *walls =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), QUALITY_FAST);
        for (int slot = 0; slot < SCENE_SLOTS; slot++) {
            scene.room.objects[slot].graphic =
                scene.room.objects[slot].graphic != 0; /* no sprite */
        }
        g_autofree uint8_t *bare =
            studio_shoot(&studio, &scene, view_default(CAMERA_ORIGINAL), QUALITY_FAST);
        int brightened = 0;
        int on_ink = 0;
        for (int i = 0; i < 256 * 192; i++) {
            if (walls[3 * i + 1] > bare[3 * i + 1] + 24) {
                brightened++;
                on_ink +=
                    display->colours[BORDER_HEIGHT + i / 256][BORDER_WIDTH + i % 256] % 8 != 0;
            }
        }
        cr_expect(brightened > 1500 && on_ink > 0.93 * brightened, "room %02X: %d of %d", *room,
                  on_ink, brightened);
    }
}

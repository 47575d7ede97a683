/* What the renderer really draws, and where. */
#include "render3d/model/parser.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static const char marker[] = "material m #ff00ff glow 1\n";

static bool is_marker(const uint8_t *pixel) {
    return pixel[0] > 150 && pixel[1] < 90 && pixel[2] > 150;
}

static Difference find_marker(const Studio *studio, const Scene *scene) {
    const size_t size = (size_t)3 * studio->width * studio->height;
    g_autofree uint8_t *picture = studio_shoot(studio, scene);
    g_autofree uint8_t *black = g_malloc0(size);
    for (uint8_t *pixel = picture; pixel < picture + size; pixel += 3) {
        memset(pixel, is_marker(pixel) ? 255 : 0, 3);
    }
    return difference(studio, picture, black);
}

static void add_marker_model(const Studio *studio, const char *file, const char *shape) {
    g_autofree char *text = g_strconcat(marker, shape, nullptr);
    override_with(studio->overrides, file, text);
}

Test(pictures, a_box_lands_on_the_spectrums_pixels) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    add_marker_model(&studio, "box.model", "box m 10 10 12 at 0 0 6");
    for (studio.frame.quality = 0; studio.frame.quality < QUALITY_COUNT; studio.frame.quality++) {
        Scene scene = empty_scene();
        put(&scene, 4, "box", 24, -8, 0);
        const Difference box = find_marker(&studio, &scene);
        cr_expect_float_eq(box.x, 128 + 24 - 8, 0.6);
        cr_expect_float_eq(box.y, 192 - (88 + (-8 - 24) / 2.0 + 6), 0.8);
        cr_expect(box.pixels > 330 && box.pixels < 400, "a hexagon of 340, not %d", box.pixels);
    }
}

/* The ball is 20 ahead of the model's base and 10 to its left, or to its right once mirrored. */
Test(pictures, a_model_is_turned_and_mirrored_as_the_scene_says) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    add_marker_model(&studio, "pointer.model", "sphere m 3 at 20 10 6");
    for (int i = 0; i < 2 * COMPASS_POINTS; i++) {
        const Compass facing = i % COMPASS_POINTS;
        const bool mirrored = i >= COMPASS_POINTS;
        Scene scene = empty_scene();
        SceneObject *object = put(&scene, 4, "pointer", 0, 0, 0);
        turn_to(object, facing);
        object->mirrored = mirrored;
        const vec3s at =
            glms_vec3_muladds(compass_vector((facing + 1) % COMPASS_POINTS), mirrored ? -10 : 10,
                              glms_vec3_scale(compass_vector(facing), 20));
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        cr_expect(is_marker(seen_at(&studio, picture, at.x, at.y, 6)), "case %d", i);
    }
}

/* Every figure has eyes: white or glowing, beside black. They are seen from the front alone. */
static int count_eye_edges(const Studio *studio, const uint8_t *picture, const uint8_t *bare) {
    int edges = 0;
    for (int i = 0; i < studio->width * studio->height * 6 / 10; i++) {
        const ptrdiff_t at = (ptrdiff_t)3 * i;
        const bool on_figure = memcmp(picture + at, bare + at, 3) != 0 &&
                               memcmp(picture + at + 6, bare + at + 6, 3) != 0;
        edges += on_figure && lightness(picture + at) > 440 && lightness(picture + at + 6) < 170;
    }
    return edges;
}

Test(pictures, figures_show_their_eyes_the_way_that_they_face) {
    static const char *const figures[] = {"man", "wolf", "guard", "wizard"};
    g_auto(Studio) studio = studio_open(360, 280, nullptr);
    studio.frame.view = view_default(CAMERA_CHASE);
    view_orbit(&studio.frame.view, 0, -30);
    view_zoom(&studio.frame.view, 1.8F);
    for (size_t i = 0; i < COMPASS_POINTS * G_N_ELEMENTS(figures); i++) {
        const Compass facing = i % COMPASS_POINTS;
        int edges[2];
        for (int from_front = 0; from_front < 2; from_front++) {
            Scene scene = empty_scene();
            studio.frame.view.heading = compass_angle((facing + 2 * from_front) % COMPASS_POINTS);
            g_autofree uint8_t *bare = studio_shoot(&studio, &scene);
            turn_to(put(&scene, 0, figures[i / COMPASS_POINTS], 0, 0, 0), facing);
            g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
            edges[from_front] = count_eye_edges(&studio, picture, bare);
        }
        cr_expect_gt(edges[1], 4 + 2 * edges[0], "%s facing %s: %d from the front, %d from behind",
                     figures[i / COMPASS_POINTS], compass_name(facing), edges[1], edges[0]);
    }
}

/* With no sprites, a missing model would be carved as its box, which is nothing here. */
Test(pictures, every_graphic_of_every_game_shows) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    studio.frame.seconds = 1;
    Scene scene = empty_scene();
    g_autofree uint8_t *bare = studio_shoot(&studio, &scene);
    for (const Profile *const *profile = profiles; *profile; profile++) {
        for (const GraphicRun *run = (*profile)->runs; run->kind; run++) {
            const uint8_t middle = (run->first + run->last) / 2;
            scene.room.objects[4] =
                profile_describe(*profile, (uint8_t[]){middle, 128, 128, 128, 0, 0, 0, 0});
            scene.room.objects[4].aura = nullptr;
            g_autofree uint8_t *with = run->model ? studio_shoot(&studio, &scene) : nullptr;
            cr_expect(!with || difference(&studio, bare, with).pixels > 80, "%s", run->kind);
        }
    }
}

Test(pictures, a_graphic_with_no_model_is_carved) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    studio.sprites->of[2] = (Sprite){8, 40, memset(g_malloc(320), PIXEL_OPAQUE | PIXEL_INK, 320)};
    Scene scene = empty_scene();
    g_autofree uint8_t *bare = studio_shoot(&studio, &scene);
    put(&scene, 4, "unknown", 0, 0, 0)->anchor[0] = -4;
    g_autofree uint8_t *with = studio_shoot(&studio, &scene);
    for (int z = 4; z < 40; z += 4) {
        cr_expect_gt(lightness(seen_at(&studio, with, 0, 0, z)),
                     lightness(seen_at(&studio, bare, 0, 0, z)) + 30);
    }
    cr_expect_eq(lightness(seen_at(&studio, with, 0, 0, 50)),
                 lightness(seen_at(&studio, bare, 0, 0, 50)));
}

Test(pictures, traps_look_just_like_plain_blocks) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    g_autofree uint8_t *plain = nullptr;
    for (const uint8_t *graphic = (uint8_t[]){7, 54, 55, 62, 91, 143, 0}; *graphic; graphic++) {
        Scene scene = empty_scene();
        studio.frame.seconds = 5;
        scene.room.objects[4 + *graphic % 9] =
            profile_describe(&knight_lore, (uint8_t[]){*graphic, 128, 128, 140, 8, 8, 12, 0});
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        cr_expect(!plain || memcmp(plain, picture, (size_t)256 * 192 * 3) == 0, "graphic %d",
                  *graphic);
        plain = plain ? plain : g_steal_pointer(&picture);
    }
}

Test(pictures, a_charm_that_is_stood_on_is_as_high_as_its_box) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    add_marker_model(&studio, "tall.model",
                     "material dull #ff00ff glow 0.7\nbox dull 10 10 16 at 0 0 8");
    add_marker_model(&studio, "short.model",
                     "material dull #ff00ff glow 0.7\nbox dull 10 10 10 at 0 0 5");
    override_with(studio.overrides, "nothing.model", "#");
    for (int i = 0; i < 4; i++) {
        const int free_height = i % 2 ? 16 : 10;
        Scene scene = empty_scene();
        SceneObject *charm = put(&scene, 2, i % 2 ? "tall" : "short", 0, 0, 0);
        charm->size[2] = 12;
        charm->aura = "nothing";
        put(&scene, 0, "nothing", 2, 2, i < 2 ? 12 : 24);
        cr_expect_float_eq(find_marker(&studio, &scene).pixels,
                           100 + 20 * (i < 2 ? 12 : free_height), 20, "case %d", i);
    }
}

Test(pictures, the_wanted_charm_does_not_flicker) {
    g_autofree Game *game = start_real_game();
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    visit_room(game, 0x88);
    run_ticks(game, 0, 40);
    Scene scene = game->scene;
    scene.room.objects[3].graphic = 0;
    g_autofree uint8_t *without = studio_shoot(&studio, &scene);
    g_autofree uint8_t *first = nullptr;
    for (int tick = 0; tick < 10; tick++) {
        run_ticks(game, 0, 1);
        scene.room.objects[3] = game->scene.room.objects[3];
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        cr_expect_gt(difference(&studio, without, picture).pixels, 150);
        cr_expect(!first || difference(&studio, first, picture).pixels == 0, "tick %d", tick);
        first = first ? first : g_steal_pointer(&picture);
    }
}

Test(pictures, do_not_depend_on_what_was_drawn_before) {
    g_auto(Studio) studio = studio_open(160, 120, nullptr);
    Scene scene = empty_scene();
    put_door(&scene.room, 4, EAST, 48);
    put(&scene, 0, "man", 0, 0, 8);
    studio.frame.view = view_default(CAMERA_ROOM);
    uint8_t *first[4];
    for (int i = 0; i < 8; i++) {
        const int view = i < 4 ? i : 7 - i;
        studio.frame.view.yaw = 90 * (float)view;
        studio.frame.quality = view == 3 ? QUALITY_HIGH : QUALITY_FAST;
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        if (i < 4) {
            first[view] = g_steal_pointer(&picture);
        } else {
            cr_expect_arr_eq(first[view], picture, (size_t)160 * 120 * 3, "view %d", view);
            g_free(first[view]);
        }
        studio.frame.classic = true;
        g_free(studio_shoot(&studio, &scene));
        studio.frame.classic = false;
    }
}

Test(pictures, a_hidden_player_shows_through_and_a_hidden_guard_does_not) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    for (studio.frame.quality = 0; studio.frame.quality < QUALITY_COUNT; studio.frame.quality++) {
        Scene scene = empty_scene();
        for (int i = 0; i < 8; i++) {
            put(&scene, 4 + i, "block", i % 2 ? 24 : 8, i % 2 ? -8 : -24, 12 * (i / 2));
            put(&scene, 12 + i, "block", 16, -16, 12 * i);
        }
        g_autofree uint8_t *bare = studio_shoot(&studio, &scene);
        put(&scene, 30, "guard", 0, 0, 0);
        g_autofree uint8_t *guard = studio_shoot(&studio, &scene);
        cr_expect_lt(difference(&studio, bare, guard).pixels, 20);
        put(&scene, 0, "man", 0, 0, 0);
        g_autofree uint8_t *with = studio_shoot(&studio, &scene);
        cr_expect_gt(difference(&studio, guard, with).pixels, 250);
    }
}

/* From above, what is beyond the east door is at the picture's right. */
Test(pictures, a_neighbour_stands_dimly_beyond_its_door) {
    g_auto(Studio) studio = studio_open(480, 160, nullptr);
    studio.frame.view = view_default(CAMERA_TOP);
    Scene scene = empty_scene();
    Scene beyond = empty_scene();
    put_door(&scene.room, 4, EAST, 0);
    put_door(&beyond.room, 4, WEST, 0);
    put(&scene, 6, "block", 32, 32, 0);
    put(&beyond, 6, "block", 104 - 136, 16, 0);
    g_autofree uint8_t *alone = studio_shoot(&studio, &scene);
    studio.frame.neighbours[EAST] = &beyond.room;
    g_autofree uint8_t *with = studio_shoot(&studio, &scene);
    const int backdrop = lightness(seen_at(&studio, alone, 103, -7, 0));
    const int floor = lightness(seen_at(&studio, with, 103, -7, 0));
    const int block = lightness(seen_at(&studio, with, 104, 16, 12));
    cr_expect(backdrop + 30 < floor && floor + 30 < block, "%d, %d, %d", backdrop, floor, block);
    cr_expect_lt(block + 100, lightness(seen_at(&studio, with, 32, 32, 12)));
    cr_expect_gt(difference(&studio, alone, with).x, 320);
}

Test(pictures, a_wall_has_an_opening_behind_a_raised_arch_and_not_below_it) {
    g_auto(Studio) studio = studio_open(256, 256, nullptr);
    add_marker_model(&studio, "board.model", "box m 12 2 20 at 0 0 10");
    studio.frame.view = view_default(CAMERA_SIDE);
    view_orbit(&studio.frame.view, 0, -12);
    for (int sill = 0; sill <= 48; sill += 48) {
        for (int z = 0; z <= 48; z += 48) {
            Scene scene = empty_scene();
            put_door(&scene.room, 4, NORTH, sill);
            put(&scene, 6, "board", 0, 90, z + 2);
            const int pixels = find_marker(&studio, &scene).pixels;
            cr_expect(z == sill ? pixels > 300 : pixels == 0, "sill %d, board at %d: %d", sill, z,
                      pixels);
        }
    }
}

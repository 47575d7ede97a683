/* Light and shadow, read off real pictures at both qualities. */
#include "render3d/stage/lighting.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

#define AT_EACH_QUALITY(studio)                                                                    \
    for ((studio).frame.quality = 0; (studio).frame.quality < QUALITY_COUNT;                       \
         (studio).frame.quality++)

/* How light a point is with that slot filled, over how light it is with the slot empty. */
static float effect_of(const Studio *studio, const Scene *scene, int slot, vec3s at) {
    Scene without = *scene;
    without.room.objects[slot].graphic = 0;
    g_autofree uint8_t *before = studio_shoot(studio, &without);
    g_autofree uint8_t *after = studio_shoot(studio, scene);
    return (float)lightness(seen_at(studio, after, at.x, at.y, at.z)) /
           (float)lightness(seen_at(studio, before, at.x, at.y, at.z));
}

Test(shadows, lie_straight_below_whatever_is_off_the_ground) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    AT_EACH_QUALITY(studio) {
        for (int slot = 0; slot < 8; slot += 4) {
            Scene scene = empty_scene();
            put(&scene, slot, slot ? "spiked-ball" : "man", 8, -24, 60);
            cr_expect_lt(effect_of(&studio, &scene, slot, v3(8, -24, 0)), slot ? 0.7 : 0.5);
            cr_expect_gt(effect_of(&studio, &scene, slot, v3(18, -24, 0)), 0.97);
            cr_expect_gt(effect_of(&studio, &scene, slot, v3(8, -34, 0)), 0.97);
        }
    }
}

Test(shadows, fall_on_what_the_player_would_land_on_and_no_further) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    AT_EACH_QUALITY(studio) {
        Scene scene = empty_scene();
        put(&scene, 4, "block", 8, -24, 36);
        put(&scene, 0, "man", 8, -24, 72);
        cr_expect_lt(effect_of(&studio, &scene, 0, v3(8, -24, 48)), 0.55, "on the block");
        cr_expect_gt(effect_of(&studio, &scene, 0, v3(8, -24, 0)), 0.97,
                     "not on the floor under it");
        put(&scene, 0, "man", 16, -24, 72);
        cr_expect_lt(effect_of(&studio, &scene, 0, v3(14, -24, 48)), 0.55, "half on the block");
        cr_expect_lt(effect_of(&studio, &scene, 0, v3(18, -24, 0)), 0.8, "and half on the floor");
    }
}

Test(shadows, of_the_sun_swing_round_with_the_clock) {
    g_auto(Studio) studio = studio_open(256, 256, nullptr);
    studio.frame.view = view_default(CAMERA_TOP);
    AT_EACH_QUALITY(studio) {
        Scene scene = empty_scene();
        override_with(studio.overrides, "post.model", "material m #808080\nbox m 6 6 36 at 0 0 18");
        put(&scene, 4, "post", 0, 0, 0);
        const vec3s morning = v3(-2, 19, 0);
        const vec3s evening = v3(9, 18, 0);
        cr_expect_lt(effect_of(&studio, &scene, 4, morning), 0.85);
        cr_expect_gt(effect_of(&studio, &scene, 4, evening), 0.97);
        scene.status.clock = 0.74F;
        cr_expect_gt(effect_of(&studio, &scene, 4, morning), 0.97);
        cr_expect_lt(effect_of(&studio, &scene, 4, evening), 0.85);
    }
}

/* Nothing is between the sun and a lone ball or slab. So its lit side must be as bright as that of
 * a twin that casts no shadow, which is one made mostly of glowing parts: here, a speck inside it.
 */
Test(shadows, do_not_fall_from_a_surface_on_itself) {
    static const char *const shapes[] = {"box m 40 40 12 at 0 0 6",
                                         "sphere m 20 sides 16 at 0 0 24"};
    g_auto(Studio) studio = studio_open(256, 256, nullptr);
    studio.frame.view = view_default(CAMERA_TOP);
    for (int i = 0; i < 4; i++) {
        g_autofree char *name = g_strdup_printf("graphic-%d.model", 10 + i);
        g_autofree char *text =
            g_strdup_printf("material m #a0a0a0\nmaterial g #000000 glow 1\n%s\n%s", shapes[i / 2],
                            i % 2 ? "sphere g 1 sides 48 at 0 0 8" : "");
        override_with(studio.overrides, name, text);
    }
    AT_EACH_QUALITY(studio) {
        for (int trial = 0; trial < 8; trial++) {
            Scene scene = empty_scene();
            scene.status.clock = 0.3F * (float)(trial % 4);
            SceneObject *object = put(&scene, 4, "either", 0, 0, 0);
            object->graphic = 10 + trial / 4 * 2;
            g_autofree uint8_t *casting = studio_shoot(&studio, &scene);
            object->graphic++;
            g_autofree uint8_t *not_casting = studio_shoot(&studio, &scene);
            cr_assert_gt(difference(&studio, casting, not_casting).pixels, 50,
                         "only one has a shadow");
            for (int k = 0; k < 100; k++) {
                const vec3s at = v3(2.0F * (float)(k % 10) - 10, 4 - 0.17F * (float)k, 0);
                cr_assert_lt(lightness(seen_at(&studio, not_casting, at.x, at.y, 0)) -
                                 lightness(seen_at(&studio, casting, at.x, at.y, 0)),
                             9, "trial %d", trial);
            }
        }
    }
}

Test(light, comes_from_fire_the_cauldron_and_charms) {
    static const char *const models[] = {"fire", "cauldron", "charm-glow"};
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    AT_EACH_QUALITY(studio) {
        for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
            Scene scene = empty_scene();
            scene.status.night = true;
            put(&scene, 4, models[i], 0, 0, 0);
            cr_expect_gt(effect_of(&studio, &scene, 4, v3(6, -18, 0)), 1.05, "%s", models[i]);
        }
    }
}

Test(light, reddens_at_dusk_and_is_blue_but_playable_by_night) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    AT_EACH_QUALITY(studio) {
        static const Status times[] = {
            {.clock = 0.4F}, {.clock = 0.89F}, {.night = true, .clock = 0.4F}};
        float redness[3];
        int top[3];
        int floor[3];
        for (int i = 0; i < 3; i++) {
            Scene scene = empty_scene();
            scene.status = times[i];
            put(&scene, 4, "block", 8, 8, 0);
            g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
            const uint8_t *pixel = seen_at(&studio, picture, 8, 8, 12);
            redness[i] = (float)pixel[0] / (float)pixel[2];
            top[i] = lightness(pixel);
            floor[i] = lightness(seen_at(&studio, picture, 8, -8, 0));
        }
        cr_expect(redness[1] > redness[0] + 0.15F && redness[2] < redness[0] - 0.15F);
        cr_expect(top[2] < 0.85 * top[0] && floor[2] > 150 && top[2] > floor[2] + 80, "%d, %d",
                  top[2], floor[2]);
    }
}

Test(light, never_jumps_from_one_tick_to_the_next) {
    enum { TICKS = 392 };
    Lighting last = lighting_at(&(Status){.night = true, .clock = 1});
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        const Lighting now =
            lighting_at(&(Status){.night = tick >= TICKS, .clock = (float)(tick % TICKS) / TICKS});
        cr_assert_lt(glms_vec4_distance(now.key_way, last.key_way), 0.01);
        cr_assert_lt(glms_vec4_distance(now.key, last.key), 0.04);
        last = now;
    }
}

Test(light, is_gamma_encoded_so_that_a_glowing_colour_comes_out_as_written) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    override_with(studio.overrides, "lamp.model",
                  "material m #a06030 glow 1\nbox m 20 20 20 at 0 0 10");
    AT_EACH_QUALITY(studio) {
        Scene scene = empty_scene();
        put(&scene, 4, "lamp", 0, 0, 0);
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        const uint8_t *pixel = seen_at(&studio, picture, 0, 0, 20);
        cr_expect(abs(pixel[0] - 0xA0) <= 1 && abs(pixel[1] - 0x60) <= 1 &&
                  abs(pixel[2] - 0x30) <= 1);
    }
}

/* Each is looked for where no shadow falls. */
Test(high_quality, darkens_corners_blooms_and_smooths_edges) {
    g_auto(Studio) studio = studio_open(512, 384, nullptr);
    override_with(studio.overrides, "kerb.model", "material m #808080\nbox m 40 6 8 at 0 0 4");
    override_with(studio.overrides, "star.model", "material m #ffffff glow 4\nsphere m 4");
    override_with(studio.overrides, "soot.model", "material m #000000\nbox m 30 30 1 turn 0 0 20");
    AT_EACH_QUALITY(studio) {
        const bool high = studio.frame.quality == QUALITY_HIGH;
        Scene scene = empty_scene();
        memset(put(&scene, 4, "kerb", 0, 0, 0)->size, 0, 3);
        cr_expect_eq(effect_of(&studio, &scene, 4, v3(12, -4, 0)) < 0.95, high, "occlusion");
        put(&scene, 4, "star", 0, 0, 50);
        cr_expect_eq(effect_of(&studio, &scene, 4, v3(0, 0, 58)) > 1.05, high, "bloom");
        put(&scene, 4, "soot", 0, 0, 40);
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        int partly_covered = 0;
        for (int x = -10; x <= 10; x++) {
            const uint8_t *pixel = seen_at(&studio, picture, (float)x, 0, 40);
            while (lightness(pixel) < 30) {
                pixel -= (ptrdiff_t)3 * studio.width;
            }
            partly_covered +=
                lightness(pixel) < 0.8 * lightness(pixel - (ptrdiff_t)3 * studio.width);
        }
        cr_expect_eq(partly_covered > 5, high, "%d smooth edges", partly_covered);
    }
}

/* Broomhold's models, and our pictures of its rooms against its own. */
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "hook/survey/survey.h"
#include "render3d/model/library.h"
#include "snapshots/broomhold/art/graphics.h"
#include "tests/bundled/keep.h"
#include "tests/support/command.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"
#include "tests/support/likeness.h"

#include <criterion/criterion.h>

TestSuite(looks, .init = scratch_enter, .fini = scratch_leave);

static bool is_above_panel(int, int y) {
    return y < 152;
}

Test(looks, classic_agrees_with_the_spectrum_in_every_room) {
    g_autofree Game *game = keep_start();
    expect_classic_likeness(game, is_above_panel, (Likeness){.worst = 0.95, .median = 0.98});
}

/* Much of a thin thing's sprite is its edge, and a figure is drawn bolder than life. */
static float least_fit(const SceneObject *object) {
    return object->size[0] == 8 && object->size[1] == 8 ? 0.85F : 0.65F;
}

Test(looks, models_fit_their_sprites) {
    g_autofree Game *game = keep_start();
    g_autoptr(GArray) specimens = survey_specimens(game);
    expect_models_to_fit(game, specimens, least_fit);
}

Test(looks, every_graphic_has_a_model_with_its_pose_that_is_cheap_at_fast_quality) {
    for (int graphic = G_BEING_ERASED + 1; graphic < G_COUNT; graphic++) {
        const GraphicRun *run = profile_graphic(&broomhold, graphic);
        cr_assert(run && run->first <= graphic && graphic <= run->last, "graphic %d", graphic);
        if (run->role == ROLE_WALL || graphic != run->first) {
            continue;
        }
        g_autoptr(Model) model = model_load(run->model, nullptr, QUALITY_FAST);
        cr_assert(model, "%s", run->model);
        cr_expect(!run->action || model_has_pose(model, run->action), "%s", run->model);
        cr_expect(!run->form || model_has_pose(model, "jump"), "%s", run->model);
        const bool common = graphic == G_BLOCK || graphic == G_VEIL || graphic == G_CRATE ||
                            graphic == G_BOOKCASE || graphic == G_COLUMN || graphic == G_SPIKES;
        const guint most = common ? 50 : graphic == G_FLYING ? 1100 : 900;
        cr_expect_lt(model->mesh.indices->len / 3, most, "%s has %u triangles", run->model,
                     model->mesh.indices->len / 3);
    }
}

/* Something must stay in her place, for the chase camera to follow. */
static Difference against_a_key(const Studio *studio, const Scene *scene) {
    Scene less = *scene;
    less.room.objects[SCENE_PLAYER_SLOT].model = "hold-key";
    g_autofree uint8_t *with = studio_shoot(studio, scene);
    g_autofree uint8_t *gone = studio_shoot(studio, &less);
    return difference(studio, with, gone);
}

Test(looks, each_camera_shows_her_in_each_look_and_quality) {
    g_autofree Game *game = keep_start();
    g_auto(Studio) studio =
        studio_open(320, 200, sprites_decode(game->profile, game->spectrum.memory));
    for (CameraKind camera = CAMERA_ROOM; camera <= CAMERA_CHASE; camera++) {
        for (int style = 0; style < 3; style++) {
            studio.frame.view = view_default(camera);
            studio.frame.classic = style == 0;
            studio.frame.quality = style == 2 ? QUALITY_HIGH : QUALITY_FAST;
            const Difference her = against_a_key(&studio, &game->scene);
            cr_expect(her.pixels > 30 && fabsf(her.x - 160) < 25 && fabsf(her.y - 100) < 60,
                      "%s, style %d: %d pixels about %.0f, %.0f", camera_names[camera], style,
                      her.pixels, her.x, her.y);
        }
    }
}

Test(looks, her_fireball_lights_the_floor_round_it) {
    g_autofree Game *game = keep_start();
    g_auto(Studio) studio =
        studio_open(256, 192, sprites_decode(game->profile, game->spectrum.memory));
    g_autofree uint8_t *before = studio_shoot(&studio, &game->scene);
    run_ticks(game, KEY_BIT(KEY_W), 3);
    g_autofree uint8_t *after = studio_shoot(&studio, &game->scene);
    const int gain = lightness(seen_at(&studio, after, 24, -12, 0)) -
                     lightness(seen_at(&studio, before, 24, -12, 0));
    cr_expect_gt(gain, 30, "%d", gain);
}

/* Models and carvings, against the sprites that the game really draws. */
#include "app/sheets/specimens.h"
#include "hook/sprites.h"
#include "render3d/model/carving.h"
#include "render3d/model/fit.h"
#include "render3d/model/library.h"
#include "tests/support/drawing.h"
#include "tests/support/inputs.h"
#include "tests/support/likeness.h"

#include <criterion/criterion.h>

Test(fit, of_a_block_to_its_own_hexagon_is_whole_and_falls_as_it_is_moved) {
    g_autoptr(SpriteSet) sprites = g_new0(SpriteSet, 1);
    sprites->of[2] = (Sprite){32, 28, g_malloc0(896)};
    for (int i = 0; i < 896; i++) {
        const float aside = fabsf((float)(i % 32) - 15.5F) / 2;
        const int row = i / 32;
        sprites->of[2].pixels[i] =
            (float)row + 0.5F > aside && (float)row + 0.5F < 28 - aside ? PIXEL_INK : 0;
    }
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "box.model", "material m #808080\nbox m 16 16 12 at 0 0 6");
    g_autoptr(Model) model = model_load("box", overrides, QUALITY_FAST);
    Specimen specimen = {.object = {.graphic = 2, .anchor = {-16, -8}}};
    cr_expect_eq(fit_measure(model, &specimen, sprites).score, 1);
    specimen.object.anchor[1] += 4; /* 32 columns of 4 pixels go from the 640 to each side */
    cr_expect_float_eq(fit_measure(model, &specimen, sprites).score, 512.0 / 768, 1e-6);
    override_with(overrides, "raised.model",
                  "include box.model\npose classic\nset root move 0 0 4");
    g_autoptr(Model) raised = model_load("raised", overrides, QUALITY_FAST);
    cr_expect_eq(fit_measure(raised, &specimen, sprites).score, 1);
}

/* Thin limbs, twigs and scattered pieces lose much of their area to an error of one pixel. */
static float least_fit(const SceneObject *object) {
    static const struct {
        const char *model;
        float least;
    } open_work[] = {{"forest-arch", 0.75F}, {"far-forest-arch", 0.75F},
                     {"tree-door", 0.8F},    {"far-tree-door", 0.75F},
                     {"spider", 0.75F},      {"crawler", 0.75F},
                     {"zombie", 0.8F},       {"witch", 0.8F},
                     {"dragon-head", 0.8F},  {"mouse-droid", 0.8F},
                     {"smoke", 0.7F},        {"man-trap", 0.6F},
                     {"rubble", 0.2F}};
    for (size_t i = 0; i < G_N_ELEMENTS(open_work); i++) {
        if (strcmp(object->model, open_work[i].model) == 0) {
            return open_work[i].least;
        }
    }
    return 0.85F;
}

static bool was_seen(const GArray *specimens, const char *model, int facing) {
    for (guint i = 0; i < specimens->len; i++) {
        const SceneObject *object = &g_array_index(specimens, Specimen, i).object;
        if (strcmp(object->model, model) == 0 &&
            (facing < 0 || (int)object->drawn_facing == facing)) {
            return true;
        }
    }
    return false;
}

static void expect_every_model_was_seen(const Profile *profile, const GArray *specimens) {
    for (const GraphicRun *run = profile->runs; run->kind; run++) {
        cr_expect(!run->model || was_seen(specimens, run->model, -1), "graphic %d", run->first);
        /* Some creatures pace along one line only, or are met too seldom to be seen each way. */
        const bool turns = run->form || run->role == ROLE_ARCH ||
                           (profile == &knight_lore && run->model && run->reverse &&
                            strcmp(run->model, "tall-guard") != 0);
        cr_expect(!turns || (was_seen(specimens, run->model, (int)run->facing[0]) &&
                             was_seen(specimens, run->model, (int)run->facing[1])),
                  "graphic %d, both ways", run->first);
    }
}

/* An unknown graphic has no model, and so fails too. */
static void expect_close_fits(const Profile *profile) {
    g_autofree Game *game = start_game_of(profile);
    g_autoptr(GArray) specimens = specimens_gather(game);
    expect_every_model_was_seen(profile, specimens);
    expect_models_to_fit(game, specimens, least_fit);
}

Test(fit, of_every_model_to_every_picture_of_it_is_close_in_knight_lore) {
    expect_close_fits(&knight_lore);
}

Test(fit, of_every_model_to_every_picture_of_it_is_close_in_alien_8) {
    expect_close_fits(&alien_8);
}

Test(fit, of_every_model_to_every_picture_of_it_is_close_in_pentagram) {
    expect_close_fits(&pentagram);
}

/* A carving is already turned and mirrored. */
static Fit fit_of_carving(const Specimen *specimen, const SpriteSet *sprites, vec3s bounds[2]) {
    g_autoptr(Model) model = carve(specimen, sprites);
    Specimen unturned = *specimen;
    unturned.object.drawn_facing = EAST;
    model->symmetric = true;
    model_bounds(model, bounds);
    return fit_measure(model, &unturned, sprites);
}

static int count_missed(const Fit *fit) {
    int missed = 0;
    for (int i = 0; i < FIT_SIDE * FIT_SIDE; i++) {
        missed += fit->pixels[i / FIT_SIDE][i % FIT_SIDE] == FIT_SPRITE;
    }
    return missed;
}

Test(carving, covers_any_sprite) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(SpriteSet) sprites = g_new0(SpriteSet, 1);
    sprites->of[2] = (Sprite){24, 30, g_malloc0(720)};
    for (int trial = 0; trial < 8; trial++) {
        for (int i = 0; i < 720; i++) {
            sprites->of[2].pixels[i] = g_rand_int_range(random, 0, 8) <= trial ? PIXEL_INK : 0;
        }
        const Specimen specimen = {
            .object = {
                .graphic = 2, .size = {6, 6, 12}, .anchor = {-12, -6}, .mirrored = trial % 2}};
        vec3s bounds[2];
        const Fit fit = fit_of_carving(&specimen, sprites, bounds);
        cr_expect_eq(count_missed(&fit), 0, "trial %d", trial);
        cr_expect_geq(bounds[0].z, 0, "nothing is under the floor");
    }
}

Test(carving, of_the_chest_and_the_table_fills_their_boxes_and_keeps_the_legs_apart) {
    g_autofree Game *game = start_real_game();
    g_autoptr(SpriteSet) sprites = sprites_decode(&knight_lore, game->spectrum.memory);
    static const SceneObject objects[] = {
        {.graphic = 85, .size = {9, 6, 12}, .anchor = {-16, -8}},
        {.graphic = 84, .size = {6, 10, 12}, .anchor = {-16, -8}}};
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        vec3s bounds[2];
        const Fit fit = fit_of_carving(&(Specimen){.object = objects[i]}, sprites, bounds);
        cr_expect_eq(count_missed(&fit), 0);
        cr_expect_gt(fit.score, 0.8, "%.3f", fit.score);
        for (int axis = 0; axis < 2; axis++) {
            cr_expect_geq(bounds[1].raw[axis] - bounds[0].raw[axis], 1.6 * objects[i].size[axis]);
        }
    }
}

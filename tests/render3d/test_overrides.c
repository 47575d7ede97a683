/* The user's models and textures. */
#include "app/vocabulary.h"
#include "render3d/model/library.h"
#include "render3d/paint/textures.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

static guint triangles_of(const char *name, Overrides *overrides) {
    g_autoptr(Model) model = model_load(name, overrides, QUALITY_FAST);
    return model ? model->mesh.indices->len / 3 : 0;
}

static void audit(Overrides *overrides) {
    g_auto(Vocabulary) vocabulary = vocabulary_of_games();
    audit_overrides(overrides, &vocabulary);
}

Test(overrides, replace_a_model_whatever_its_folder_or_letter_case) {
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "mine/Models/Chest.MODEL", "include Crate.part");
    override_with(overrides, "mine/crate.part", "material m #808080\nbox m 1 1 1");
    cr_expect_eq(triangles_of("chest", overrides), 12);
    cr_expect_eq(triangles_of("table", overrides), triangles_of("table", nullptr));
    cr_expect_null(overrides_next_complaint(overrides));
}

Test(overrides, with_a_mistake_are_reported_once_and_the_built_in_model_is_used) {
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "mine/chest.model", "material m #808080\n\nbox m 1 1 1 bevel");
    override_with(overrides, "mine/graphic-9.model", "spear");
    audit(overrides);
    cr_expect_eq(triangles_of("chest", overrides), triangles_of("chest", nullptr));
    cr_expect_str_eq(
        overrides_next_complaint(overrides),
        "mine/chest.model, line 3: \"bevel\" takes 1 number. The built-in model is used");
    cr_expect_str_eq(overrides_next_complaint(overrides),
                     "mine/graphic-9.model, line 1: \"spear\" is neither a shape nor a statement. "
                     "It is passed over");
    cr_expect_null(overrides_next_complaint(overrides));
}

Test(overrides, that_nothing_would_use_are_reported) {
    static const char *const strays[] = {"couldron.model", "flagstones.png.png", "graphic-07.model",
                                         "knigth.part", "pentgram-graphic-7.model"};
    g_autoptr(Overrides) overrides = overrides_new();
    g_autoptr(GBytes) png = plain_png(0);
    overrides_add(overrides, "wood.png", png);
    overrides_add(overrides, "plaid.png", png);
    override_with(overrides, "arch.part",
                  "include arch.part\nmaterial pale #ffffff texture plaid.png");
    for (size_t i = 0; i < G_N_ELEMENTS(strays); i++) {
        override_with(overrides, strays[i], "#");
    }
    audit(overrides);
    for (size_t i = 0; i < G_N_ELEMENTS(strays); i++) {
        const char *complaint = overrides_next_complaint(overrides);
        cr_expect(g_str_has_prefix(complaint, strays[i]) && strstr(complaint, "replaces nothing"),
                  "%s", complaint);
    }
    cr_expect_null(overrides_next_complaint(overrides));
}

Test(overrides, with_a_pose_that_no_game_strikes_are_reported_and_still_used) {
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "chest.model", "material m #808080\nbox m 1 1 1\ninclude moves.part");
    override_with(overrides, "moves.part",
                  "pose jump\nset root move 0 0 1\npose wlak 0 1\nset root move 0 0 1");
    audit(overrides);
    const char *complaint = overrides_next_complaint(overrides);
    cr_assert_not_null(complaint);
    cr_expect(g_str_has_prefix(complaint, "moves.part, line 3: no game has a pose \"wlak\"") &&
                  strstr(complaint, "walk"),
              "%s", complaint);
    cr_expect_null(overrides_next_complaint(overrides));
    cr_expect_eq(triangles_of("chest", overrides), 12);
}

Test(overrides, of_one_graphic_are_for_one_game) {
    g_auto(Studio) studio = studio_open(16, 16, nullptr);
    override_with(studio.overrides, "graphic-7.model", "material m #808080\nbox m 1 1 1");
    override_with(studio.overrides, "Alien-8-graphic-7.model",
                  "material m #808080\nbox m 1 1 1 ring 2");
    g_auto(Vocabulary) vocabulary = vocabulary_of_games();
    g_ptr_array_add(vocabulary.games, "alien-8");
    audit_overrides(studio.overrides, &vocabulary);
    cr_expect_null(overrides_next_complaint(studio.overrides));
    static const char *const games[] = {"pentagram", nullptr, "alien-8"};
    for (guint boxes = 0; boxes < G_N_ELEMENTS(games); boxes++) {
        studio.sprites->game = games[boxes];
        Library *library = library_new(studio.sprites, studio.overrides);
        const LoadedModel *own =
            library_model_for(library, &(SceneObject){.graphic = 7}, QUALITY_FAST);
        cr_expect_eq(own ? own->model->mesh.indices->len : 0, 36 * boxes);
        library_free(library);
    }
}

Test(overrides, build_on_ours_by_including_their_own_name_but_may_not_go_round_in_circles) {
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "block.model", "include block.model\nbox stone 1 1 1");
    cr_expect_eq(triangles_of("block", overrides), triangles_of("block", nullptr) + 12);
    override_with(overrides, "table.model", "include legs.part");
    override_with(overrides, "legs.part", "include table.model");
    cr_expect_eq(triangles_of("table", overrides), triangles_of("table", nullptr));
    cr_expect(strstr(overrides_next_complaint(overrides), "nested more than 4 deep"));
}

Test(overrides, that_include_each_other_many_times_are_refused) {
    g_autoptr(Overrides) overrides = overrides_new();
    for (int level = 0; level < 4; level++) {
        g_autofree char *name = level ? g_strdup_printf("%d", level) : g_strdup("chest.model");
        g_autoptr(GString) text = g_string_new("");
        for (int i = 0; i < 200; i++) {
            g_string_append_printf(text, "include %d\n", level + 1);
        }
        override_with(overrides, name, text->str);
    }
    override_with(overrides, "4", "");
    cr_expect_eq(triangles_of("chest", overrides), triangles_of("chest", nullptr));
    cr_expect(strstr(overrides_next_complaint(overrides), "at most 10000 lines"));
}

Test(overrides, of_a_texture_colour_the_floor_and_give_one_graphic_its_own_model) {
    g_auto(Studio) studio = studio_open(256, 192, nullptr);
    g_autoptr(GBytes) red = plain_png(0xFF0000);
    g_autoptr(GBytes) green = plain_png(0x00FF00);
    overrides_add(studio.overrides, "Flagstones.PNG", red);
    overrides_add(studio.overrides, "baize.png", green);
    override_with(studio.overrides, "graphic-77.model",
                  "material m #ffffff texture baize\nbox m 16 16 12 at 0 0 6");
    for (studio.frame.quality = 0; studio.frame.quality < QUALITY_COUNT; studio.frame.quality++) {
        Scene scene = empty_scene();
        put(&scene, 4, "block", 24, 24, 0)->graphic = 77;
        put(&scene, 5, "block", -24, -24, 0);
        g_autofree uint8_t *picture = studio_shoot(&studio, &scene);
        const uint8_t *floor = seen_at(&studio, picture, 24, -24, 0);
        const uint8_t *own = seen_at(&studio, picture, 24, 24, 12);
        cr_expect(floor[0] > 80 && floor[0] > 2 * floor[1] && own[1] > 150 && own[1] > 2 * own[0]);
        cr_expect_gt(seen_at(&studio, picture, -24, -24, 12)[0], 150);
    }
}

Test(textures, are_faint_only_if_they_are_nearly_one_colour) {
    g_auto(Studio) studio = studio_open(16, 16, nullptr);
    g_autoptr(GBytes) orange = plain_png(0xFF3300);
    overrides_add(studio.overrides, "baize.png", orange);
    Library *library = library_new(studio.sprites, studio.overrides);
    static const char *const names[] = {"wood", "bark", "fur", "leaves", "stone", "baize"};
    vec3s mean;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        cr_expect_eq(library_texture_is_faint(library, g_quark_from_string(names[i]), &mean), i > 3,
                     "%s", names[i]);
    }
    cr_expect_lt(glms_vec3_distance(mean, v3(1, 0.2F, 0)), 1e-4);
    library_free(library);
}

Test(overrides, of_a_texture_that_is_cut_short_are_reported_and_the_pattern_is_used) {
    g_autoptr(GBytes) png = plain_png(0xFF0000);
    for (size_t length = 0; length < g_bytes_get_size(png) - 20; length += 7) {
        g_autoptr(Overrides) overrides = overrides_new();
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(png, 0, length);
        overrides_add(overrides, "mine/wood.png", cut);
        const Image image = texture_load("wood", overrides, QUALITY_FAST);
        cr_expect_eq(image.width, 256);
        cr_expect(g_str_has_prefix(overrides_next_complaint(overrides),
                                   "mine/wood.png: is not a whole PNG"));
        g_free(image.rgba);
    }
}

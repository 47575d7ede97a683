/* The settings of rooms: which one a room gets, and what it puts on the stage. */
#include "hook/profile.h"
#include "render3d/paint/patterns.h"
#include "render3d/setting/setting.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

/* A patch of wall with no picture, 16 long and 24 high, on the west or the north wall. */
static void put_patch(Scene *scene, int slot, const char *kind, Compass side, int along) {
    SceneObject *patch =
        put(scene, slot, kind, side == WEST ? -64 : along, side == WEST ? along : 64, 0);
    patch->role = ROLE_WALL;
    patch->model = nullptr;
    memcpy(patch->size, (uint8_t[]){side == WEST ? 0 : 8, side == WEST ? 8 : 0, 24}, 3);
}

static Scene scene_in(const char *kind) {
    Scene scene = empty_scene();
    put_patch(&scene, 4, kind, WEST, -56);
    return scene;
}

static void expect_model(const char *name) {
    g_autoptr(Model) model = name ? model_load(name, nullptr, QUALITY_FAST) : nullptr;
    cr_expect(!name || (model && model->parts->len > 0), "%s", name);
}

Test(styles, name_only_models_and_textures_that_are_built_in) {
    for (const RoomStyle *style = room_styles; style < room_styles + ROOM_STYLES; style++) {
        const char *const models[] = {style->coping, style->crest,   style->pier,
                                      style->tree,   style->thicket, style->lamp};
        const Surface surfaces[] = {style->floor, style->footing, style->wall, style->patch};
        cr_expect(style->coping && style->pier && style->lamp, "%s", style->kind);
        for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
            expect_model(models[i]);
        }
        for (int i = 0; i < STYLE_FITTINGS * FITTING_MODELS; i++) {
            expect_model(style->fittings[i / FITTING_MODELS].models[i % FITTING_MODELS]);
        }
        for (int i = 0; i < STYLE_FITTINGS * COMPASS_POINTS; i++) {
            expect_model(style->fittings[i / COMPASS_POINTS].rarities[i % COMPASS_POINTS]);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(surfaces); i++) {
            cr_expect(!surfaces[i].texture || pattern_named(surfaces[i].texture));
        }
    }
}

Test(styles, exist_for_every_kind_of_wall_that_a_game_names) {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        for (int graphic = 0; graphic < GRAPHIC_COUNT; graphic++) {
            const GraphicRun *run = profile_graphic(*profile, graphic);
            if (run->role == ROLE_WALL) {
                cr_expect_str_eq(room_styles[room_style_for(run->kind)].kind, run->kind);
            }
        }
    }
}

Test(styles, differ_from_wall_to_wall_where_the_patches_do) {
    Scene scene = scene_in("thicket");
    put_patch(&scene, 5, "ruined-wall", NORTH, 0);
    const RoomPlan plan = room_plan(&scene.room);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        cr_expect_str_eq(room_plan_style(&plan, side)->kind, side % 2 ? "ruined-wall" : "thicket");
    }
}

Test(styles, have_a_day_and_a_night_only_in_the_castle_and_its_forest) {
    for (int style = 0; style < ROOM_STYLES; style++) {
        const Scene scene = scene_in(room_styles[style].kind);
        const Lighting day = lighting_in(&scene.room, &(Status){.clock = 0.4F});
        const Lighting night = lighting_in(&scene.room, &(Status){.night = true, .clock = 0.4F});
        cr_expect_eq(glms_vec4_distance(day.key, night.key) > 0, style < 2);
    }
}

/* The floor must be neither lost in the dark nor as pale as what stands on it. */
Test(styles, each_look_different_and_show_a_block_against_the_floor) {
    g_auto(Studio) studio = studio_open(128, 96, nullptr);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(g_free);
    for (int style = 0; style < ROOM_STYLES; style++) {
        Scene scene = scene_in(room_styles[style].kind);
        put(&scene, 5, "block", 8, 8, 0);
        uint8_t *picture = studio_shoot(&studio, &scene);
        const int floor = lightness(seen_at(&studio, picture, 8, -24, 0));
        cr_expect(floor > 150 && lightness(seen_at(&studio, picture, 8, 8, 12)) > floor + 120,
                  "%s: %d", room_styles[style].kind, floor);
        for (guint other = 0; other < pictures->len; other++) {
            cr_expect_gt(difference(&studio, picture, pictures->pdata[other]).pixels, 1000);
        }
        g_ptr_array_add(pictures, picture);
    }
}

typedef struct {
    int triangles, lights;
    int hung; /* lamps and fittings that are within the box that was asked about */
} Census;

static bool is_hung(Library *library, const RoomStyle *style, const LoadedModel *loaded) {
    bool hung = loaded == library_model(library, style->lamp, QUALITY_FAST);
    for (int i = 0; i < STYLE_FITTINGS * FITTING_MODELS; i++) {
        const char *name = style->fittings[i / FITTING_MODELS].models[i % FITTING_MODELS];
        hung |= name && loaded == library_model(library, name, QUALITY_FAST);
    }
    return hung;
}

/* Of a room with all four walls standing, at fast quality. */
static Census census_of(Library *library, const Room *room, vec3s box[2]) {
    g_autoptr(GArray) props = g_array_new(FALSE, TRUE, sizeof(Prop));
    Stage stage = {.props = props, .library = library, .quality = QUALITY_FAST};
    const RoomPlan plan = room_plan(room);
    Shell shell = {};
    shell_add(&shell, &stage, &plan, room,
              (float[]){plan.height, plan.height, plan.height, plan.height});
    Census census = {};
    for (guint i = 0; i < props->len; i++) {
        const Prop *prop = stage_prop(&stage, i);
        vec3s bounds[2];
        glms_aabb_transform((vec3s *)prop->loaded->bounds, prop->joints[0], bounds);
        census.triangles += (int)prop->loaded->model->mesh.indices->len / 3;
        census.lights += (int)prop->loaded->model->lights->len;
        census.hung +=
            is_hung(library, &room_styles[plan.style], prop->loaded) && glms_aabb_aabb(bounds, box);
    }
    shell_clear(&shell);
    return census;
}

Test(styles, cost_no_more_than_the_castles_forest) {
    g_auto(Studio) studio = studio_open(16, 16, nullptr);
    Library *library = library_new(studio.sprites, nullptr);
    const Scene forest = scene_in("forest-wall");
    const Census most = census_of(library, &forest.room, (vec3s[2]){});
    for (int style = 0; style < ROOM_STYLES; style++) {
        const Scene scene = scene_in(room_styles[style].kind);
        const Census census = census_of(library, &scene.room, (vec3s[2]){});
        cr_expect(census.triangles <= most.triangles && census.lights <= most.lights,
                  "%s: %d triangles against %d, and %d lights", room_styles[style].kind,
                  census.triangles, most.triangles, census.lights);
    }
    library_free(library);
}

Test(styles, hang_nothing_across_a_door_wherever_it_is) {
    g_auto(Studio) studio = studio_open(16, 16, nullptr);
    Library *library = library_new(studio.sprites, nullptr);
    int displaced = 0;
    for (int trial = 0; trial < 6 * ROOM_STYLES; trial++) {
        Scene scene = scene_in(room_styles[trial / 6].kind);
        const int along = 32 * (trial % 3 - 1);
        const int sill = 48 * (trial % 2);
        vec3s doorway[2] = {from_game_units(v3(60, along - 10, sill)),
                            from_game_units(v3(76, along + 10, sill + 34))};
        displaced += census_of(library, &scene.room, doorway).hung;
        put_door(&scene.room, 6, EAST, sill);
        scene.room.objects[6].position[1] += along;
        scene.room.objects[7].position[1] += along;
        cr_expect_eq(census_of(library, &scene.room, doorway).hung, 0, "trial %d", trial);
    }
    cr_expect_gt(displaced, ROOM_STYLES);
    library_free(library);
}

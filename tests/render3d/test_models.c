#include "hook/profile.h"
#include "render3d/model/library.h"
#include "render3d/model/parser.h"
#include "render3d/polygon.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

#include <glob.h>

static Model *parse(const char *text, GError **error) {
    g_autoptr(Overrides) overrides = overrides_new();
    override_with(overrides, "test", text);
    return model_parse("test", overrides, QUALITY_HIGH, error);
}

static void expect_gestures(const Profile *profile, const Model *model, const char *name) {
    for (const GraphicRun *run = profile->runs; run->kind; run++) {
        const char *gesture = run->gesture;
        cr_expect(!gesture || model_has_pose(model, gesture), "%s lacks %s", name, gesture);
    }
}

static void expect_model_of(const Profile *profile, const GraphicRun *run) {
    g_autoptr(Model) model = model_load(run->model, nullptr, QUALITY_FAST);
    cr_expect_not_null(model, "%s has no model %s", profile->name, run->model);
    if (!model) {
        return;
    }
    cr_expect_gt(model->parts->len + model->emitters->len, 0, "%s", run->model);
    cr_expect(!run->action || model_has_pose(model, run->action), "%s lacks %s", run->model,
              run->action);
    cr_expect(run->role != ROLE_FIGURE || model->symmetric, "%s cannot turn smoothly", run->model);
    cr_expect(run->role != ROLE_FIGURE || !model_has_pose(model, "walk") ||
                  model_has_pose(model, "jump"),
              "%s walks, and cannot fall", run->model);
    if (run->form) {
        cr_expect(model_has_pose(model, "walk") && model_has_pose(model, "jump"), "%s", run->model);
        expect_gestures(profile, model, run->model);
    }
}

Test(models, exist_with_their_poses_for_everything_that_a_game_names) {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        for (const GraphicRun *run = (*profile)->runs; run->kind; run++) {
            g_autoptr(Model) aura =
                run->aura ? model_load(run->aura, nullptr, QUALITY_FAST) : nullptr;
            cr_expect(!run->aura || aura, "%s", run->aura);
            if (run->model) {
                expect_model_of(*profile, run);
            }
        }
    }
}

Test(models, in_the_assets_folder_are_all_built_in_and_parse_at_both_qualities) {
    glob_t found;
    cr_assert_eq(glob(SOURCE_FOLDER "/assets/models/*/*.model", 0, nullptr, &found), 0);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++) {
        const char *file = strrchr(found.gl_pathv[i], '/') + 1;
        cr_assert(model_file_exists(file, nullptr), "%s is not in its folder's meson.build", file);
        for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
            g_autoptr(GError) error = nullptr;
            g_autoptr(Model) model = model_parse(file, nullptr, quality, &error);
            cr_assert_not_null(model, "%s", error->message);
        }
    }
    globfree(&found);
    cr_expect_gt(count, 40);
}

/* The top of the model's highest triangle over that point, in game units; 0 if there is none. */
static float height_over(const Model *model, vec2s at) {
    const Vertex *vertices = (Vertex *)model->mesh.vertices->data;
    const uint32_t *index = (uint32_t *)model->mesh.indices->data;
    float top = 0;
    for (guint i = 0; i < model->mesh.indices->len; i += 3) {
        float weights = 0;
        float height = 0;
        bool over = true;
        for (guint k = 0; k < 3; k++) {
            const float weight =
                polygon_area((vec2s[]){at, glms_vec2(vertices[index[i + (k + 1) % 3]].position),
                                       glms_vec2(vertices[index[i + (k + 2) % 3]].position)},
                             3);
            over &= weight >= 0;
            weights += weight;
            height += weight * vertices[index[i + k]].position.z;
        }
        top = over && weights > 0 ? fmaxf(top, height / weights / HEIGHT_SCALE) : top;
    }
    return top;
}

/* The bottle, the cup and the crystal ball cannot be 12 high and still fit their sprites. They give
 * to that height when stood on, which test_pictures.c checks. */
Test(models, that_are_stood_on_have_their_tops_at_the_tops_of_their_boxes) {
    static const struct {
        const char *name;
        float height, slack;
        bool flat; /* under the middle of the box; otherwise it is the rim or the crown that counts
                    */
    } cases[] = {
        {"block", 12, 0.01F, true}, {"boulder", 12, 0.01F, true},  {"table", 12, 0.01F, true},
        {"chest", 12, 0.25F, true}, {"cauldron", 24, 0.5F, true},  {"gem", 12, 0.25F, false},
        {"boot", 12, 0.25F, false}, {"chalice", 12, 0.25F, false}, {"poison", 12, 0.25F, false},

    };
    for (size_t i = 0; i < QUALITY_COUNT * G_N_ELEMENTS(cases); i++) {
        const size_t c = i / QUALITY_COUNT;
        g_autoptr(Model) model = model_load(cases[c].name, nullptr, i % QUALITY_COUNT);
        vec3s bounds[2];
        model_bounds(model, bounds);
        const float top =
            cases[c].flat ? height_over(model, (vec2s){{-0.7F, 0.6F}}) : bounds[1].z / HEIGHT_SCALE;
        cr_expect_float_eq(top, cases[c].height, cases[c].slack, "%s: %.2f", cases[c].name, top);
        /* It touches the floor. The round stones under the cauldron are bedded in it. */
        cr_expect(bounds[0].z < 0.01 && bounds[0].z > (cases[c].height == 24 ? -1 : -0.3),
                  "%s stands at %.2f", cases[c].name, bounds[0].z);
    }
}

Test(models, keep_a_foot_on_the_ground_as_they_walk) {
    for (const char **name =
             (const char *[]){"man", "wolf", "guard", "tall-guard", "wizard", nullptr};
         *name; name++) {
        g_autoptr(Model) model = model_load(*name, nullptr, QUALITY_HIGH);
        for (int i = 0; i < 2 * 6; i++) {
            mat4s joints[MODEL_MAX_JOINTS];
            model_pose(model, glms_mat4_identity(), &(PoseMix){"walk", i / 2, 1, false, i % 2}, 1,
                       0, joints);
            float lowest = INFINITY;
            for (guint p = 0; p < model->parts->len; p++) {
                const Part *part = &g_array_index(model->parts, Part, p);
                for (uint32_t k = part->first_index; k < part->first_index + part->index_count;
                     k++) {
                    const uint32_t index = g_array_index(model->mesh.indices, uint32_t, k);
                    const vec3s at = g_array_index(model->mesh.vertices, Vertex, index).position;
                    lowest = fminf(lowest, glms_mat4_mulv3(joints[part->joint], at, 1).z);
                }
            }
            cr_expect_float_eq(lowest, 0, 0.6, "%s, frame %d, side %d: %.2f", *name, i / 2, i % 2,
                               lowest);
        }
    }
}

/* Comes out right only if the surface is closed and faces outwards. */
static float volume_of(const char *shape) {
    g_autofree char *text = g_strdup_printf("material m #808080\r\n\n%s # a comment\n", shape);
    g_autoptr(Model) model = parse(text, nullptr);
    cr_assert_not_null(model, "%s", shape);
    const Vertex *vertices = (Vertex *)model->mesh.vertices->data;
    const uint32_t *index = (uint32_t *)model->mesh.indices->data;
    float volume = 0;
    for (guint i = 0; i < model->mesh.indices->len; i += 3) {
        const vec3s a = vertices[index[i]].position;
        const vec3s face = glms_vec3_cross(glms_vec3_sub(vertices[index[i + 1]].position, a),
                                           glms_vec3_sub(vertices[index[i + 2]].position, a));
        cr_assert_gt(glms_vec3_dot(face, vertices[index[i]].normal), 0, "%s", shape);
        volume += glms_vec3_dot(a, face) / 6;
    }
    return volume;
}

Test(models, shapes_have_their_volumes) {
    static const struct {
        const char *shape;
        float volume;
    } cases[] = {
        {"box m 2 3 4 at 9 8 7 turn 10 20 30", 24 * HEIGHT_SCALE},
        {"box m 10 10 10 bevel 0.2 at 9 0 0 mirror-x", 2000 * HEIGHT_SCALE},
        {"sphere m 3 sides 48 at 5 5 5 ring 2 row 3 0 0 9", 6 * 36 * GLM_PIf},
        {"ellipsoid m 1 2 3 sides 48 scale 1 1 -2", 16 * GLM_PIf},
        {"lathe m 2 0, 0 9 sides 48", 12 * GLM_PIf * HEIGHT_SCALE},
        {"tube m 0 0 5 2, 90 0 5 2 sides 48", (360 + 32.0F / 3) * GLM_PIf},
        {"prism m 2, 0 0, 0 4, 6 0", 24 * HEIGHT_SCALE},
        {"prism m 2, 0 0, 9 0, 9 9, 6 9, 6 3, 3 3, 3 9, 0 9 bevel 0.05", 126 * HEIGHT_SCALE},
        {"cylinder m 2 5 sides 48", 20 * GLM_PIf * HEIGHT_SCALE},
        {"group scale 2 1 1 at 5 0 0\nbox m 1 1 1 at 3 0 0 ring 2\ngroup\nbox m 1 1 1",
         5 * HEIGHT_SCALE},
        {"cone m 2 9 sides 48", 12 * GLM_PIf * HEIGHT_SCALE},
        {"capsule m 2 90 sides 48", (360 * HEIGHT_SCALE + 32.0F / 3) * GLM_PIf},
        {"torus m 20 9 sides 48", 2 * GLM_PIf * GLM_PIf * 20 * 81},
        {"lathe m 3 0, 3 4, 3 9 curved sides 48", 81 * GLM_PIf * HEIGHT_SCALE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cr_expect_float_eq(volume_of(cases[i].shape) / cases[i].volume, 1, 0.01, "%s",
                           cases[i].shape);
    }
}

Test(models, a_pose_turns_a_joint_and_those_on_it) {
    g_autoptr(Model) model = parse(
        "joint arm at 1 0 0\njoint hand on arm\npose wave 2 3\nset arm turn 0 0 180", nullptr);
    mat4s joints[MODEL_MAX_JOINTS];
    model_pose(model, glms_translate_make(v3(0, 0, 5)),
               (PoseMix[]){{"wave", 3, 0.5F, false, false}, {"wave", 1, 1, false, false}}, 2, 0,
               joints);
    cr_expect_lt(glms_vec3_distance(glms_mat4_mulv3(joints[2], v3(3, 0, 0), 1), v3(1, 2, 5)), 1e-4);
}

Test(models, a_mirrored_pose_moves_the_other_limb_the_other_way) {
    g_autoptr(Model) model = parse("joint left-arm at 0 2 0\njoint right-arm at 0 -2 0\npose "
                                   "up\nset left-arm turn 30 20 10 move 1 2 3",
                                   nullptr);
    mat4s plain[MODEL_MAX_JOINTS];
    mat4s mirrored[MODEL_MAX_JOINTS];
    model_pose(model, glms_mat4_identity(), &(PoseMix){"up", 0, 1, false, false}, 1, 0, plain);
    model_pose(model, glms_mat4_identity(), &(PoseMix){"up", 0, 1, true, false}, 1, 0, mirrored);
    const vec3s left_hand = glms_mat4_mulv3(plain[1], v3(1, 7, 2), 1);
    const vec3s right_hand = glms_mat4_mulv3(mirrored[2], v3(1, -7, 2), 1);
    cr_expect_gt(glms_vec3_distance(left_hand, v3(1, 7, 2)), 2);
    cr_expect_lt(glms_vec3_distance(right_hand, glms_vec3_mul(left_hand, v3(1, -1, 1))), 1e-4);
}

Test(models, a_pose_can_be_for_the_front_or_the_back_alone) {
    g_autoptr(Model) model =
        parse("pose up\nset root move 1 0 0\npose up front\nset root move 2 0 0\n"
              "pose up 0 back\nset root move 4 0 0",
              nullptr);
    for (int from_behind = 0; from_behind < 2; from_behind++) {
        mat4s joints[MODEL_MAX_JOINTS];
        model_pose(model, glms_mat4_identity(), &(PoseMix){"up", 0, 1, false, from_behind}, 1, 0,
                   joints);
        cr_expect_eq(joints[0].m30, from_behind ? 5 : 3);
    }
}

Test(models, read_the_same_however_they_are_typed) {
    // clang-format off
    static const char *const texts[] = {
        "material m #a0b0c0 shine 0.5\njoint top at 0 0 3\nbox m 1 2 3 at 4 5 6\n",
        "\xEF\xBB\xBFMaterial M #A0B0C0 Shine .5\r\n\r\nJOINT Top AT 0 0 3\r\nBox m 1,2,3 at 4;5;6",
        "#top\rmaterial m #a0b0c0\tshine .5 #a\r joint top\xC2\xA0 at 0 0 +3.0\rbox m 1 2 3 at 4 5 6 # z\r",
    };
    // clang-format on
    g_autoptr(Model) clean = parse(texts[0], nullptr);
    for (size_t i = 1; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Model) model = parse(texts[i], nullptr);
        cr_assert_not_null(model, "text %zu", i);
        cr_assert_eq(model->mesh.vertices->len, clean->mesh.vertices->len);
        cr_expect_arr_eq(model->mesh.vertices->data, clean->mesh.vertices->data,
                         clean->mesh.vertices->len * sizeof(Vertex));
    }
}

Test(polygons, any_star_is_cut_into_triangles_that_just_fill_it) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 300; trial++) {
        vec2s corners[40];
        const uint32_t count = g_rand_int_range(random, 3, 41);
        for (uint32_t i = 0; i < count; i++) {
            const float angle = (trial % 2 ? 2 : -2) * GLM_PIf * (float)i / (float)count;
            corners[i] =
                glms_vec2_scale(glms_vec2(way_at(angle, 0)), g_rand_double_range(random, 1, 9));
        }
        g_autoptr(GArray) triangles = polygon_triangles(corners, count);
        const uint32_t *index = (uint32_t *)triangles->data;
        float covered = 0;
        for (guint i = 0; i < triangles->len; i += 3) {
            covered += fabsf(polygon_area(
                (vec2s[]){corners[index[i]], corners[index[i + 1]], corners[index[i + 2]]}, 3));
        }
        cr_assert_float_eq(covered, fabsf(polygon_area(corners, count)), 1e-2, "trial %d", trial);
    }
}

Test(models, a_mistake_gets_its_line_and_its_cause) {
    static const char *const cases[][2] = {
        {"\ncube m 1", "test, line 2: \"cube\" is neither a shape nor a statement"},
        {"material m red", "test, line 1: \"red\" is not a colour such as #c08040"},
        {"box m 1 1 1", "test, line 1: no material \"m\" has been declared"},
        {"material m #000000\nbox m 1 1",
         "test, line 2: a box takes a width, a depth and a height"},
        {"material m #000000\nsphere m 1 at 1 2", "test, line 2: \"at\" takes 3 numbers"},
        {"material m #000000\nsphere m 1 ring 999",
         "test, line 2: ring is a whole number from 1 to 256, not 999"},
        {"material m #000000\nsphere m 1 ring 20 row 20 0 0 1",
         "test, line 2: a row and a ring make at most 256 copies"},
        {"material m #000000 shine 50", "test, line 1: shine is a number from 0 to 1, not 50"},
        {"material m #000000\nbox m 9 9 1O",
         "test, line 2: \"1o\" is not a number from -10000 to 10000"},
        {"material m #000000\nbox m 9 9 9 bevel 5",
         "test, line 2: this box has a bevel of more than half its size"},
        {"material m #000000\nlathe m 1 0, -1 2", "test, line 2: this lathe has a negative radius"},
        {"material m #000000\nlathe m 0 0, 0 2", "test, line 2: this lathe has no size"},
        {"joint a at 1 1 1 at 2 2 2", "test, line 1: \"at\" is given twice"},
        {"joint a\njoint a", "test, line 2: there is already a joint \"a\""},
        {"pose walk 1.5", "test, line 1: a frame is a whole number from 0 to 255, not 1.5"},
        {" \n", "test: is empty. To have nothing drawn, put a comment in it"},
        {"joint a on b", "test, line 1: no joint \"b\" has been declared"},
        {"joint a wobble", "test, line 1: \"wobble\" means nothing here"},
        {"set root", "test, line 1: \"set\" must follow a \"pose\""},
        {"material m #000000 texture silk",
         "test, line 1: there is no texture \"silk\". Add silk.png"},
        {"material m #000000\nsphere m 0", "test, line 2: this sphere has a size of 0 or less"},
        {"material m #000000\nsphere m 9 sides 48 ring 256",
         "test, line 2: a model has at most 200000 triangles"},
        {"particles #ffffff count 200\nparticles #ffffff count 57",
         "test, line 2: a model has at most 256 particles"},
        {"include other.part", "test, line 1: there is no file \"other.part\""},
        {"include test", "test, line 1: there is no file \"test\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        cr_assert_null(parse(cases[i][0], &error));
        cr_expect_str_eq(error->message, cases[i][1]);
    }
}

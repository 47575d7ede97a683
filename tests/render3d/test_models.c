#include "hook/profile.h"
#include "render3d/model/library.h"
#include "render3d/model/parser.h"

#include <criterion/criterion.h>

static const char *source_text;

static GBytes *test_source(const char *file) {
    return strcmp(file, "test") == 0 ? g_bytes_new_static(source_text, strlen(source_text)) : NULL;
}

static Model *parse(const char *text, GError **error) {
    source_text = text;
    return model_parse("test", test_source, error);
}

static bool has_pose(const Model *model, const char *name) {
    for (guint i = 0; i < model->keys->len; i++) {
        if (strcmp(g_array_index(model->keys, PoseKey, i).pose, name) == 0) {
            return true;
        }
    }
    return false;
}

Test(models, exist_with_their_poses_for_everything_that_a_game_names) {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        for (size_t i = 0; i < (*profile)->run_count; i++) {
            const GraphicRun *run = &(*profile)->runs[i];
            if (run->model) {
                g_autoptr(GError) error = NULL;
                g_autoptr(Model) model = model_load(run->model, &error);
                cr_assert_not_null(model, "%s", error->message);
                cr_expect_gt(model->mesh.indices->len, 0);
                cr_expect(!run->action || has_pose(model, run->action), "%s", run->model);
                cr_expect(run->role != ROLE_FIGURE || has_pose(model, "walk"), "%s", run->model);
            }
        }
    }
}

Test(models, that_are_stood_on_are_as_high_as_their_boxes) {
    for (const char **name = (const char *[]){"block", "boulder", "table", "chest", NULL}; *name;
         name++) {
        g_autoptr(Model) model = model_load(*name, NULL);
        vec3s bounds[2];
        model_bounds(model, bounds);
        cr_expect_float_eq(bounds[0].z, 0, 0.01, "%s", *name);
        cr_expect_float_eq(bounds[1].z / HEIGHT_SCALE, 12, 0.01, "%s", *name);
    }
}

/* Comes out right only if the surface is closed and faces outwards. */
static float volume_of(const char *shape) {
    g_autofree char *text = g_strdup_printf("material m #808080\r\n\n%s # a comment\n", shape);
    g_autoptr(Model) model = parse(text, NULL);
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
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cr_expect_float_eq(volume_of(cases[i].shape) / cases[i].volume, 1, 0.01, "%s",
                           cases[i].shape);
    }
}

Test(models, a_pose_turns_a_joint_and_those_on_it) {
    g_autoptr(Model) model =
        parse("joint arm at 1 0 0\njoint hand on arm\npose wave 2 3\nset arm turn 0 0 180", NULL);
    mat4s joints[MODEL_MAX_JOINTS];
    model_pose(model, glms_translate_make(v3(0, 0, 5)),
               (PoseMix[]){{"wave", 3, 0.5F}, {"wave", 1, 1}}, 2, 0, joints);
    cr_expect_lt(glms_vec3_distance(glms_mat4_mulv3(joints[2], v3(3, 0, 0), 1), v3(1, 2, 5)), 1e-4);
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
         "test, line 2: a row and a ring make from 1 to 256 copies"},
        {"joint a on b", "test, line 1: no joint \"b\" has been declared"},
        {"joint a wobble", "test, line 1: \"wobble\" means nothing here"},
        {"set root", "test, line 1: \"set\" must follow a \"pose\""},
        {"include test", "test, line 1: includes are nested more than 4 deep"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(parse(cases[i][0], &error));
        cr_expect_str_eq(error->message, cases[i][1]);
    }
}

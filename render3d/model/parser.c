#include "render3d/model/parser.h"

#include "render3d/model/shapes.h"
#include "render3d/model/words.h"

#include <string.h>

enum { MAX_INCLUDE_DEPTH = 4, MAX_COPIES = 256, MAX_POSE_FRAMES = 8 };

static const float smooth_crease = 42 * GLM_PIf / 180; /* just under a bevel's angle */
static const float soft_crease = 80 * GLM_PIf / 180;
static const float flat_crease = 1 * GLM_PIf / 180;

typedef struct {
    Model *model;
    ModelSource source;
    GHashTable *materials;
    int depth;
    char pose[MODEL_NAME_BYTES]; /* the one that "set" adds to, and its frames */
    float frames[MAX_POSE_FRAMES];
    int frame_count;
} Parser;

static vec3s from_game_units(vec3s point) {
    return v3(point.x, point.y, point.z * HEIGHT_SCALE);
}

static bool parse_material(Parser *parser, Words *words) {
    const char *name = words_take(words, "the material's name");
    const char *colour = name ? words_take(words, "a colour such as #c08040") : NULL;
    if (!colour) {
        return false;
    }
    guint64 hex = 0;
    if (strlen(colour) != 7 || colour[0] != '#' ||
        !g_ascii_string_to_unsigned(colour + 1, 16, 0, 0xFFFFFF, &hex, NULL)) {
        return words_fail(words, "\"%s\" is not a colour such as #c08040", colour);
    }
    Material *material = g_new0(Material, 1);
    material->colour = colour_from_hex((uint32_t)hex);
    g_hash_table_insert(parser->materials, g_strdup(name), material);
    return words_options(words, (Option[]){{"ink", 1, &material->ink},
                                           {"shine", 1, &material->shine},
                                           {"glow", 1, &material->glow},
                                           {0}});
}

static bool take_joint(const Parser *parser, Words *words, int *joint) {
    const char *name = words_take(words, "a joint's name");
    for (*joint = 0; name && *joint < parser->model->joint_count; ++*joint) {
        if (strcmp(parser->model->joints[*joint].name, name) == 0) {
            return true;
        }
    }
    return name && words_fail(words, "no joint \"%s\" has been declared", name);
}

static bool take_name(Words *words, const char *what, char name[MODEL_NAME_BYTES]) {
    const char *word = words_take(words, what);
    if (word && g_strlcpy(name, word, MODEL_NAME_BYTES) >= MODEL_NAME_BYTES) {
        return words_fail(words, "a name has at most %d letters", MODEL_NAME_BYTES - 1);
    }
    return word != NULL;
}

static bool parse_joint(Parser *parser, Words *words) {
    Model *model = parser->model;
    if (model->joint_count == MODEL_MAX_JOINTS) {
        return words_fail(words, "a model has at most %d joints", MODEL_MAX_JOINTS);
    }
    Joint joint = {.first_index = model->mesh.indices->len};
    if (!take_name(words, "the joint's name", joint.name)) {
        return false;
    }
    if (g_strcmp0(*words->next, "on") == 0) {
        words->next++;
        if (!take_joint(parser, words, &joint.parent)) {
            return false;
        }
    }
    const bool parsed = words_options(words, (Option[]){{"at", 3, joint.pivot.raw},
                                                        {"spin", 3, joint.spin.raw},
                                                        {"bob", 2, joint.bob},
                                                        {0}});
    joint.pivot = from_game_units(joint.pivot);
    model->joints[model->joint_count++] = joint;
    return parsed;
}

static bool parse_pose(Parser *parser, Words *words) {
    if (!take_name(words, "the pose's name", parser->pose)) {
        return false;
    }
    parser->frames[0] = 0;
    const int count = words_numbers(words, parser->frames, MAX_POSE_FRAMES);
    parser->frame_count = MAX(count, 1);
    return words_options(words, (Option[]){{0}});
}

static bool parse_set(Parser *parser, Words *words) {
    if (parser->frame_count == 0) {
        return words_fail(words, "\"set\" must follow a \"pose\"");
    }
    PoseKey key = {.scale = v3(1, 1, 1)};
    memcpy(key.pose, parser->pose, sizeof key.pose);
    if (!take_joint(parser, words, &key.joint) ||
        !words_options(words, (Option[]){{"turn", 3, key.turn.raw},
                                         {"move", 3, key.move.raw},
                                         {"scale", 3, key.scale.raw},
                                         {0}})) {
        return false;
    }
    for (int i = 0; i < parser->frame_count; i++) {
        key.frame = (int)parser->frames[i];
        g_array_append_val(parser->model->keys, key);
    }
    return true;
}

/* Where a shape's copies go, and how they are finished. */
typedef struct {
    vec3s at, turn, scale;
    float row[4]; /* a count, and the step between copies */
    float ring, mirror_x, mirror_y;
    float rough, flat, soft;
} Layout;

static mat4s copy_transform(const Layout *layout, int along_row, int round_ring, int mirror) {
    const vec3s step = v3(layout->row[1], layout->row[2], layout->row[3]);
    const vec3s at = from_game_units(glms_vec3_muladds(step, (float)along_row, layout->at));
    mat4s outer = glms_scale_make(v3(mirror & 1 ? -1 : 1, mirror & 2 ? -1 : 1, 1));
    outer = glms_rotate_z(outer, 2 * GLM_PIf * (float)round_ring / layout->ring);
    return glms_mat4_mul(outer, model_transform(at, layout->turn, layout->scale));
}

static void emit_copies(const Solid *solid, const Layout *layout, Material material, Mesh *mesh) {
    const int mirrors = (layout->mirror_x != 0) | (layout->mirror_y != 0) << 1;
    const float crease = layout->flat != 0   ? flat_crease
                         : layout->soft != 0 ? soft_crease
                                             : smooth_crease;
    for (int mirror = 0; mirror < 4; mirror++) {
        for (int i = 0; !(mirror & ~mirrors) && i < (int)layout->row[0] * (int)layout->ring; i++) {
            solid_emit(solid,
                       copy_transform(layout, i / (int)layout->ring, i % (int)layout->ring, mirror),
                       crease, material, mesh);
        }
    }
}

static bool parse_shape(Parser *parser, Words *words, const Shape *shape) {
    const char *name = words_take(words, "the shape's material");
    const Material *material = name ? g_hash_table_lookup(parser->materials, name) : NULL;
    if (!material) {
        return name && words_fail(words, "no material \"%s\" has been declared", name);
    }
    ShapeSpec spec = {0};
    spec.count = words_numbers(words, spec.numbers, SHAPE_MAX_NUMBERS);
    if (!shape_takes(shape, spec.count)) {
        return words_fail(words, "a %s takes %s", shape->name, shape->usage);
    }
    Layout layout = {.scale = v3(1, 1, 1), .row = {1}, .ring = 1, .soft = shape->soft};
    const Option options[] = {
        {"at", 3, layout.at.raw},
        {"turn", 3, layout.turn.raw},
        {"scale", 3, layout.scale.raw},
        {"row", 4, layout.row},
        {"ring", 1, &layout.ring},
        {"mirror-x", 0, &layout.mirror_x},
        {"mirror-y", 0, &layout.mirror_y},
        {"rough", 1, &layout.rough},
        {"flat", 0, &layout.flat},
        {"soft", 0, &layout.soft},
        {"sides", 1, &spec.sides},
        {"bevel", 1, &spec.bevel},
        {0},
    };
    if (!words_options(words, options)) {
        return false;
    }
    if (layout.row[0] < 1 || layout.ring < 1 || layout.row[0] * layout.ring > MAX_COPIES) {
        return words_fail(words, "a row and a ring make from 1 to %d copies", MAX_COPIES);
    }
    g_auto(Solid) solid = solid_new();
    shape->build(&solid, &spec);
    solid_roughen(&solid, layout.rough);
    Model *model = parser->model;
    emit_copies(&solid, &layout, *material, &model->mesh);
    Joint *joint = &model->joints[model->joint_count - 1];
    joint->index_count = model->mesh.indices->len - joint->first_index;
    return true;
}

static bool parse_text(Parser *parser, const char *file, GBytes *text, GError **error);

static bool parse_include(Parser *parser, Words *words) {
    const char *file = words_take(words, "the file's name");
    if (!file || !words_options(words, (Option[]){{0}})) {
        return false;
    }
    g_autoptr(GBytes) text = parser->source(file);
    if (!text) {
        return words_fail(words, "there is no file \"%s\"", file);
    }
    if (parser->depth == MAX_INCLUDE_DEPTH) {
        return words_fail(words, "includes are nested more than %d deep", MAX_INCLUDE_DEPTH);
    }
    parser->depth++;
    const bool parsed = parse_text(parser, file, text, words->error);
    parser->depth--;
    return parsed;
}

static bool parse_statement(Parser *parser, Words *words) {
    static const struct {
        const char *name;
        bool (*parse)(Parser *parser, Words *words);
    } statements[] = {{"material", parse_material},
                      {"joint", parse_joint},
                      {"pose", parse_pose},
                      {"set", parse_set},
                      {"include", parse_include}};
    const char *name = *words->next++;
    for (size_t i = 0; i < G_N_ELEMENTS(statements); i++) {
        if (strcmp(statements[i].name, name) == 0) {
            return statements[i].parse(parser, words);
        }
    }
    const Shape *shape = shape_named(name);
    return shape ? parse_shape(parser, words, shape)
                 : words_fail(words, "\"%s\" is neither a shape nor a statement", name);
}

static bool parse_text(Parser *parser, const char *file, GBytes *text, GError **error) {
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", 0);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) split = g_strsplit_set(lines[i], " \t\r,", 0);
        g_autoptr(GPtrArray) kept = g_ptr_array_new();
        for (char **word = split; *word && strcmp(*word, "#") != 0; word++) {
            if (**word) {
                g_ptr_array_add(kept, *word);
            }
        }
        g_ptr_array_add(kept, NULL);
        Words words = {file, i + 1, (char **)kept->pdata, error};
        if (*words.next && !parse_statement(parser, &words)) {
            return false;
        }
    }
    return true;
}

Model *model_parse(const char *file, ModelSource source, GError **error) {
    g_autoptr(GBytes) text = source(file);
    if (!text) {
        g_set_error(error, MODEL_ERROR, 0, "there is no file \"%s\"", file);
        return NULL;
    }
    g_autoptr(Model) model = g_new(Model, 1);
    *model = (Model){.mesh = mesh_new(),
                     .joints = {{.name = "root", .parent = -1}},
                     .joint_count = 1,
                     .keys = g_array_new(FALSE, FALSE, sizeof(PoseKey))};
    g_autoptr(GHashTable) materials =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Parser parser = {.model = model, .source = source, .materials = materials};
    return parse_text(&parser, file, text, error) ? g_steal_pointer(&model) : NULL;
}

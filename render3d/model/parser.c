#include "render3d/model/parser.h"

#include "base/text.h"
#include "render3d/model/effects.h"
#include "render3d/model/layout.h"
#include "render3d/paint/textures.h"

#include <string.h>

enum {
    MAX_INCLUDE_DEPTH = 4,
    MAX_LINES = 10000, /* with the files that it includes */
    MAX_POSE_FRAMES = 8,
};

typedef struct {
    Material material;
    GQuark texture;
} NamedMaterial;

typedef struct {
    mat4s group;
    Model *model;
    const Overrides *overrides;
    Quality quality;
    GHashTable *materials;
    int depth, lines;
    PoseKey pose; /* what each "set" starts from, and the frames that it is for */
    float frames[MAX_POSE_FRAMES];
    int frame_count;
} Parser;

static bool parse_material(Parser *parser, Words *words) {
    const char *name = words_take(words, "the material's name");
    const char *texture = nullptr;
    Material material = {};
    if (!name || !words_colour(words, &material.colour) ||
        !words_options(words, (Option[]){{"ink", 1, &material.ink},
                                         {"shine", 1, &material.shine},
                                         {"glow", 1, &material.glow},
                                         {"metal", 1, &material.metal},
                                         {"texture", ONE_WORD, &texture},
                                         {0}})) {
        return false;
    }
    g_autofree char *stem =
        texture ? g_strndup(texture, strlen(texture) - (g_str_has_suffix(texture, ".png") ? 4 : 0))
                : nullptr;
    if (stem && !texture_exists(stem, parser->overrides)) {
        return words_fail(words, "there is no texture \"%s\". Add %s.png", stem, stem);
    }
    const NamedMaterial named = {material, g_quark_from_string(stem)};
    g_hash_table_insert(parser->materials, g_strdup(name), g_memdup2(&named, sizeof named));
    return true;
}

static bool parse_light(Parser *parser, Words *words) {
    return effects_parse_light(parser->model, words);
}

static bool parse_particles(Parser *parser, Words *words) {
    return effects_parse_particles(parser->model, words);
}

static bool parse_group(Parser *parser, Words *words) {
    vec3s at = {{0}};
    vec3s turn = {{0}};
    vec3s scale = v3(1, 1, 1);
    const bool parsed = words_options(
        words, (Option[]){{"at", 3, at.raw}, {"turn", 3, turn.raw}, {"scale", 3, scale.raw}, {0}});
    parser->group = model_transform(from_game_units(at), turn, scale);
    return parsed;
}

static bool parse_symmetric(Parser *parser, Words *words) {
    parser->model->symmetric = true;
    return words_options(words, (Option[]){{0}});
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
    return word != nullptr;
}

static bool is_left_of(const char *left, const char *right) {
    return g_str_has_prefix(left, "left-") && g_str_has_prefix(right, "right-") &&
           strcmp(strchr(left, '-'), strchr(right, '-')) == 0;
}

static void pair_joint(Model *model, Joint *joint) {
    for (int i = 0; i < model->joint_count; i++) {
        const char *other = model->joints[i].name;
        if (is_left_of(other, joint->name) || is_left_of(joint->name, other)) {
            model->joints[i].twin = model->joint_count;
            joint->twin = i;
        }
    }
}

static bool parse_joint(Parser *parser, Words *words) {
    Model *model = parser->model;
    if (model->joint_count == MODEL_MAX_JOINTS) {
        return words_fail(words, "a model has at most %d joints", MODEL_MAX_JOINTS);
    }
    Joint joint = {.twin = model->joint_count};
    if (!take_name(words, "the joint's name", joint.name)) {
        return false;
    }
    for (int i = 0; i < model->joint_count; i++) {
        if (strcmp(model->joints[i].name, joint.name) == 0) {
            return words_fail(words, "there is already a joint \"%s\"", joint.name);
        }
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
                                                        {"sway", 4, joint.sway},
                                                        {0}});
    joint.pivot = from_game_units(joint.pivot);
    pair_joint(model, &joint);
    model->joints[model->joint_count++] = joint;
    return parsed;
}

static bool parse_pose(Parser *parser, Words *words) {
    parser->pose = (PoseKey){
        .scale = v3(1, 1, 1), .file = g_quark_from_string(words->file), .line = words->line};
    if (!take_name(words, "the pose's name", parser->pose.pose)) {
        return false;
    }
    parser->frames[0] = 0;
    const int count = words_numbers(words, parser->frames, MAX_POSE_FRAMES);
    for (int i = 0; i < count; i++) {
        if (!words_within(words, "a frame", parser->frames[i], (Range){0, UINT8_MAX, true})) {
            return false;
        }
    }
    parser->frame_count = MAX(count, 1);
    float front = 0;
    float back = 0;
    const bool parsed =
        count >= 0 &&
        words_options(words, (Option[]){{"front", 0, &front}, {"back", 0, &back}, {0}});
    parser->pose.only = front == back ? FROM_EITHER : front != 0 ? FROM_FRONT : FROM_BEHIND;
    return parsed;
}

static bool parse_set(Parser *parser, Words *words) {
    if (parser->frame_count == 0) {
        return words_fail(words, "\"set\" must follow a \"pose\"");
    }
    PoseKey key = parser->pose;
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

static bool parse_shape(Parser *parser, Words *words, const Shape *shape) {
    const char *name = words_take(words, "the shape's material");
    const NamedMaterial *named = name ? g_hash_table_lookup(parser->materials, name) : nullptr;
    if (!named) {
        return name && words_fail(words, "no material \"%s\" has been declared", name);
    }
    const ShapeContext context = {
        {named->material, named->texture != 0, 0, 0}, parser->quality, parser->group};
    const bool parsed = layout_parse(words, shape, &context, &parser->model->mesh);
    model_end_part(parser->model, named->texture);
    return parsed;
}

static bool parse_file(Parser *parser, const char *file, const Overrides *overrides,
                       GError **error);

static bool parse_include(Parser *parser, Words *words) {
    const char *file = words_take(words, "the file's name");
    if (!file || !words_options(words, (Option[]){{0}})) {
        return false;
    }
    /* A user's file that includes its own name builds on ours. */
    const Override *override = overrides_find(parser->overrides, file);
    const Overrides *overrides =
        override && override->path == words->file ? nullptr : parser->overrides;
    if (!model_file_exists(file, overrides)) {
        return words_fail(words, "there is no file \"%s\"", file);
    }
    if (parser->depth == MAX_INCLUDE_DEPTH) {
        return words_fail(words, "includes are nested more than %d deep", MAX_INCLUDE_DEPTH);
    }
    parser->depth++;
    const bool parsed = parse_file(parser, file, overrides, words->error);
    parser->depth--;
    return parsed;
}

static bool parse_statement(Parser *parser, Words *words) {
    static const struct {
        const char *name;
        bool (*parse)(Parser *parser, Words *words);
    } statements[] = {
        {"material", parse_material},   {"joint", parse_joint},
        {"pose", parse_pose},           {"set", parse_set},
        {"group", parse_group},         {"light", parse_light},
        {"particles", parse_particles}, {"symmetric", parse_symmetric},
        {"include", parse_include},
    };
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

static GBytes *read_file(const char *file, const Overrides *overrides) {
    const Override *override = overrides_find(overrides, file);
    g_autofree char *path = g_strconcat("models/", file, nullptr);
    return override ? g_bytes_ref(override->bytes) : asset_read(path);
}

bool model_file_exists(const char *file, const Overrides *overrides) {
    g_autoptr(GBytes) text = read_file(file, overrides);
    return text != nullptr;
}

static bool parse_file(Parser *parser, const char *file, const Overrides *overrides,
                       GError **error) {
    const Override *override = overrides_find(overrides, file);
    const char *path = override ? override->path : file;
    g_autoptr(GBytes) text = read_file(file, overrides);
    g_auto(GStrv) lines = text ? text_lines(text) : nullptr;
    if (!lines) {
        g_set_error(error, MODEL_ERROR, 0, "%s: %s", path,
                    text ? "is not plain text. Save it as UTF-8" : "there is no such file");
        return false;
    }
    g_autofree char *together = g_strjoinv("", lines);
    if (!*g_strstrip(together) && parser->depth == 0) {
        g_set_error(error, MODEL_ERROR, 0,
                    "%s: is empty. To have nothing drawn, put a comment in it", path);
        return false;
    }
    for (int i = 0; lines[i]; i++) {
        g_autofree char **split = words_split(lines[i]);
        Words words = {path, i + 1, split, error};
        if (++parser->lines > MAX_LINES) {
            return words_fail(&words, "a model has at most %d lines", MAX_LINES);
        }
        if (*words.next && !parse_statement(parser, &words)) {
            return false;
        }
    }
    return true;
}

Model *model_parse(const char *file, const Overrides *overrides, Quality quality, GError **error) {
    g_autoptr(Model) model = model_new();
    g_autoptr(GHashTable) materials =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Parser parser = {.group = glms_mat4_identity(),
                     .model = model,
                     .overrides = overrides,
                     .quality = quality,
                     .materials = materials};
    return parse_file(&parser, file, overrides, error) ? g_steal_pointer(&model) : nullptr;
}

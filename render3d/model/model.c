#include "render3d/model/model.h"

Model *model_new() {
    Model *model = g_new(Model, 1);
    *model = (Model){.mesh = mesh_new(),
                     .joints = {{.name = "root", .parent = -1}},
                     .joint_count = 1,
                     .parts = g_array_new(FALSE, FALSE, sizeof(Part)),
                     .keys = g_array_new(FALSE, FALSE, sizeof(PoseKey)),
                     .lights = g_array_new(FALSE, FALSE, sizeof(Light)),
                     .emitters = g_array_new(FALSE, FALSE, sizeof(Emitter))};
    return model;
}

void model_free(Model *model) {
    if (model) {
        mesh_clear(&model->mesh);
        g_array_unref(model->parts);
        g_array_unref(model->keys);
        g_array_unref(model->lights);
        g_array_unref(model->emitters);
        g_free(model);
    }
}

void model_end_part(Model *model, GQuark texture) {
    Part *last =
        model->parts->len ? &g_array_index(model->parts, Part, model->parts->len - 1) : nullptr;
    const uint32_t first = last ? last->first_index + last->index_count : 0;
    const Part part = {model->joint_count - 1, texture, first, model->mesh.indices->len - first};
    if (last && last->joint == part.joint && last->texture == texture) {
        last->index_count += part.index_count;
    } else if (part.index_count > 0) {
        g_array_append_val(model->parts, part);
    }
}

bool model_has_pose(const Model *model, const char *name) {
    for (guint i = 0; i < model->keys->len; i++) {
        if (g_str_equal(g_array_index(model->keys, PoseKey, i).pose, name)) {
            return true;
        }
    }
    return false;
}

mat4s model_transform(vec3s at, vec3s turn, vec3s scale) {
    mat4s transform = glms_translate_make(at);
    transform = glms_rotate_z(transform, glm_rad(turn.z));
    transform = glms_rotate_y(transform, glm_rad(turn.y));
    transform = glms_rotate_x(transform, glm_rad(turn.x));
    return glms_scale(transform, scale);
}

static float swing(double seconds, float period) {
    return period == 0 ? 0 : (float)sin(2 * G_PI * seconds / period);
}

/* Where the joint would be with no pose: moved by the clock alone. */
static PoseKey idle_motion(const Joint *joint, double seconds) {
    PoseKey motion = {.scale = v3(1, 1, 1)};
    for (int axis = 0; axis < 3; axis++) {
        motion.turn.raw[axis] = (float)fmod(joint->spin.raw[axis] * seconds, 360) +
                                joint->sway[axis] * swing(seconds, joint->sway[3]);
    }
    motion.move.z = joint->bob[0] * swing(seconds, joint->bob[1]);
    return motion;
}

static void add_key(PoseKey *sum, const PoseKey *key, const PoseMix *mix) {
    const float side = mix->mirrored ? -1 : 1;
    sum->turn =
        glms_vec3_muladds(glms_vec3_mul(key->turn, v3(side, 1, side)), mix->weight, sum->turn);
    sum->move = glms_vec3_muladds(glms_vec3_mul(key->move, v3(1, side, 1)), mix->weight, sum->move);
    sum->scale = glms_vec3_muladds(glms_vec3_subs(key->scale, 1), mix->weight, sum->scale);
}

void model_pose(const Model *model, mat4s placement, const PoseMix *mix, int count, double seconds,
                mat4s transforms[MODEL_MAX_JOINTS]) {
    for (int j = 0; j < model->joint_count; j++) {
        const Joint *joint = &model->joints[j];
        PoseKey sum = idle_motion(joint, seconds);
        for (guint k = 0; k < model->keys->len; k++) {
            const PoseKey *key = &g_array_index(model->keys, PoseKey, k);
            for (int i = 0; i < count; i++) {
                if (key->joint == (mix[i].mirrored ? joint->twin : j) &&
                    key->frame == mix[i].frame &&
                    key->only != (mix[i].from_behind ? FROM_FRONT : FROM_BEHIND) &&
                    g_strcmp0(key->pose, mix[i].name) == 0) {
                    add_key(&sum, key, &mix[i]);
                }
            }
        }
        sum.move.z *= HEIGHT_SCALE;
        const mat4s local = glms_translate(
            model_transform(glms_vec3_add(joint->pivot, sum.move), sum.turn, sum.scale),
            glms_vec3_negate(joint->pivot));
        transforms[j] = glms_mat4_mul(j ? transforms[joint->parent] : placement, local);
    }
}

void model_bounds(const Model *model, vec3s bounds[2]) {
    bounds[0] = glms_vec3_broadcast(INFINITY);
    bounds[1] = glms_vec3_broadcast(-INFINITY);
    for (guint i = 0; i < model->mesh.vertices->len; i++) {
        const vec3s position = g_array_index(model->mesh.vertices, Vertex, i).position;
        bounds[0] = glms_vec3_minv(bounds[0], position);
        bounds[1] = glms_vec3_maxv(bounds[1], position);
    }
}

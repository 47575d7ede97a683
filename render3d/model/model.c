#include "render3d/model/model.h"

void model_free(Model *model) {
    if (model) {
        mesh_clear(&model->mesh);
        g_array_unref(model->keys);
        g_free(model);
    }
}

mat4s model_transform(vec3s at, vec3s turn, vec3s scale) {
    mat4s transform = glms_translate_make(at);
    transform = glms_rotate_z(transform, glm_rad(turn.z));
    transform = glms_rotate_y(transform, glm_rad(turn.y));
    transform = glms_rotate_x(transform, glm_rad(turn.x));
    return glms_scale(transform, scale);
}

/* Where the joint would be with no pose: spun and bobbed by the clock. */
static PoseKey idle_motion(const Joint *joint, double seconds) {
    PoseKey motion = {.scale = v3(1, 1, 1)};
    for (int axis = 0; axis < 3; axis++) {
        motion.turn.raw[axis] = (float)fmod(joint->spin.raw[axis] * seconds, 360);
    }
    if (joint->bob[1] != 0) {
        motion.move.z = joint->bob[0] * (float)sin(2 * G_PI * seconds / joint->bob[1]);
    }
    return motion;
}

static void add_key(PoseKey *sum, const PoseKey *key, float weight) {
    sum->turn = glms_vec3_muladds(key->turn, weight, sum->turn);
    sum->move = glms_vec3_muladds(key->move, weight, sum->move);
    sum->scale = glms_vec3_muladds(glms_vec3_subs(key->scale, 1), weight, sum->scale);
}

void model_pose(const Model *model, mat4s placement, const PoseMix *mix, int count, double seconds,
                mat4s transforms[MODEL_MAX_JOINTS]) {
    for (int j = 0; j < model->joint_count; j++) {
        const Joint *joint = &model->joints[j];
        PoseKey sum = idle_motion(joint, seconds);
        for (guint k = 0; k < model->keys->len; k++) {
            const PoseKey *key = &g_array_index(model->keys, PoseKey, k);
            for (int i = 0; key->joint == j && i < count; i++) {
                if (key->frame == mix[i].frame && g_strcmp0(key->pose, mix[i].name) == 0) {
                    add_key(&sum, key, mix[i].weight);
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

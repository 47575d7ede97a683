#include "render3d/model/fit.h"

#include "render3d/model/actors.h"

static void fill_triangle(Fit *fit, const vec2s corners[3]) {
    const vec2s low = glms_vec2_minv(corners[0], glms_vec2_minv(corners[1], corners[2]));
    const vec2s high = glms_vec2_maxv(corners[0], glms_vec2_maxv(corners[1], corners[2]));
    for (int y = (int)glm_clamp(low.y, 0, FIT_SIDE); y < FIT_SIDE && (float)y < high.y; y++) {
        for (int x = (int)glm_clamp(low.x, 0, FIT_SIDE); x < FIT_SIDE && (float)x < high.x; x++) {
            /* Just off the centre, which the edges of boxes pass through. */
            const vec2s centre = {{(float)x + 0.501F, (float)y + 0.502F}};
            int sides = 0;
            for (int i = 0; i < 3; i++) {
                sides += glms_vec2_cross(glms_vec2_sub(corners[(i + 1) % 3], corners[i]),
                                         glms_vec2_sub(centre, corners[i])) > 0;
            }
            fit->pixels[y][x] |= sides == 3 ? FIT_MODEL : 0;
        }
    }
}

static void fill_part(Fit *fit, const Mesh *mesh, const Part *part, mat4s transform) {
    const bool reflected = glms_mat4_det(transform) < 0;
    for (uint32_t i = part->first_index; i < part->first_index + part->index_count; i += 3) {
        vec2s corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            const uint32_t index =
                g_array_index(mesh->indices, uint32_t, i + (reflected ? 2 - k : k));
            const vec3s at = g_array_index(mesh->vertices, Vertex, index).position;
            corners[k] = glms_vec2_add(picture_place(glms_mat4_mulv3(transform, at, 1)),
                                       (vec2s){{FIT_BASE_X, FIT_BASE_Y}});
        }
        fill_triangle(fit, corners);
    }
}

Fit fit_measure(const Model *model, const Specimen *specimen, const SpriteSet *sprites) {
    Fit fit = {};
    mat4s joints[MODEL_MAX_JOINTS];
    const Actor actor = actor_on_sprite(&specimen->object, v3(0, 0, 0));
    actor_pose(&actor, model, 0, joints);
    for (guint i = 0; i < model->parts->len; i++) {
        const Part *part = &g_array_index(model->parts, Part, i);
        fill_part(&fit, &model->mesh, part, joints[part->joint]);
    }
    g_auto(Portrait) portrait = portrait_of(specimen, sprites);
    int both = 0;
    int either = 0;
    for (int y = 0; y < FIT_SIDE; y++) {
        for (int x = 0; x < FIT_SIDE; x++) {
            fit.pixels[y][x] |=
                portrait_shows_body(&portrait, x - FIT_BASE_X, y - FIT_BASE_Y) ? FIT_SPRITE : 0;
            both += fit.pixels[y][x] == (FIT_SPRITE | FIT_MODEL);
            either += fit.pixels[y][x] != 0;
        }
    }
    fit.score = (float)both / (float)MAX(either, 1);
    return fit;
}

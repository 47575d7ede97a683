#include "app/gltf/stars.h"

#include "render3d/noise.h"

/* Shares of a particle's size, chosen by eye: most of that is its halo. */
static const float ray_length = 0.6F, ray_width = 0.13F;

/* Two thin pyramids, base to base, along that axis. */
static void add_rays(Mesh *mesh, vec3s centre, int axis, float size, Material material) {
    for (int face = 0; face < 8; face++) {
        vec3s corners[3] = {};
        for (int k = 0; k < 3; k++) {
            corners[k].raw[k] =
                (face >> k & 1 ? -size : size) * (k == axis ? ray_length : ray_width);
        }
        vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]),
                                        glms_vec3_sub(corners[2], corners[0]));
        const bool inwards = glms_vec3_dot(normal, corners[0]) < 0;
        normal = inwards ? glms_vec3_negate(normal) : normal;
        for (int k = 0; k < 3; k++) {
            const Vertex vertex = {.position = glms_vec3_add(centre, corners[inwards ? 2 - k : k]),
                                   .normal = normal,
                                   .material = material};
            const uint32_t index = mesh_add_vertex(mesh, &vertex);
            g_array_append_val(mesh->indices, index);
        }
    }
}

static void add_stars(Mesh *mesh, const Emitter *emitter) {
    const float strength = fmaxf(glms_vec3_max(emitter->colour), 1);
    const Material material = {.colour = glms_vec3_divs(emitter->colour, strength), .glow = 1};
    for (int i = 0; i < emitter->count; i++) {
        const vec3s way = way_at(2 * GLM_PIf * noise_at(i, 0, 1), asinf(2 * noise_at(i, 0, 2) - 1));
        const vec3s centre = glms_vec3_muladds(glms_vec3_mul(way, emitter->spread),
                                               cbrtf(noise_at(i, 0, 3)), emitter->at);
        for (int axis = 0; axis < 3; axis++) {
            add_rays(mesh, centre, axis, emitter->size, material);
        }
    }
}

Model *stars_for(const Model *model) {
    Model *stars = model_new();
    for (guint i = 0; i < model->emitters->len; i++) {
        const Emitter *emitter = &g_array_index(model->emitters, Emitter, i);
        if (emitter->star > 0) {
            add_stars(&stars->mesh, emitter);
        }
    }
    model_end_part(stars, 0);
    return stars;
}

#include "render3d/passes/particles.h"

#include "render3d/noise.h"

typedef struct {
    vec3s at, colour;
    float size;
} Speck;

static vec3s in_ball(int seed, int life) {
    const float height = 2 * noise_at(seed, life, 1) - 1;
    const vec3s way = way_at(2 * GLM_PIf * noise_at(seed, life, 2), asinf(height));
    return glms_vec3_scale(way, sqrtf(noise_at(seed, life, 3)));
}

/* Lives are staggered, and each begins somewhere new. */
static Speck speck_of(const Emitter *emitter, int seed, int index, double seconds) {
    const bool lasting = emitter->life <= 0;
    const double lives = lasting ? 0.5 : seconds / emitter->life + (double)index / emitter->count;
    const float age = (float)(lives - floor(lives));
    const int life = (int)fmod(floor(lives), 65536);
    vec3s offset = glms_vec3_mul(in_ball(seed + index, life), emitter->spread);
    offset = glms_vec3_rotate(offset, glm_rad(emitter->swirl) * age, v3(0, 0, 1));
    offset.z = (offset.z + emitter->rise * age) * HEIGHT_SCALE;
    const float grown = lasting ? 1 : glm_smoothstep(0, 0.18F, age) * glm_smoothstep(1, 0.45F, age);
    const float own = lasting ? 1 : 0.6F + 0.6F * noise_at(seed + index, life, 4);
    return (Speck){glms_vec3_add(emitter->at, offset), glms_vec3_scale(emitter->colour, grown),
                   emitter->size * own * grown};
}

static void add_speck(Mesh *mesh, const Stage *stage, Speck speck, float star) {
    const mat4s *to_clip = &stage->to_clip;
    const vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(stage->eye, speck.at));
    const vec3s right =
        glms_vec3_normalize(glms_vec3_cross(v3(to_clip->m01, to_clip->m11, to_clip->m21), to_eye));
    const vec3s up = glms_vec3_cross(to_eye, right);
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        const vec2s uv = square_corner(i);
        const vec3s aside = glms_vec3_muladds(right, uv.x, glms_vec3_scale(up, uv.y));
        corners[i] = (Vertex){glms_vec3_muladds(aside, speck.size, speck.at),
                              glms_vec3_scale(to_eye, fminf(speck.size, 6)),
                              uv,
                              {.colour = speck.colour, .shine = star}};
    }
    mesh_add_quad(mesh, corners);
}

static void add_specks(Mesh *mesh, const Stage *stage, const Prop *prop) {
    const GArray *emitters = prop->loaded->model->emitters;
    for (guint e = 0; e < emitters->len; e++) {
        const Emitter *emitter = &g_array_index(emitters, Emitter, e);
        const mat4s joint = prop->joints[emitter->joint];
        /* A pose spreads them out by scaling x and y, and makes them smaller by scaling z. */
        const float scale = glms_vec3_norm(glms_vec3(joint.col[2]));
        for (int i = 0; i < emitter->count; i++) {
            Speck speck =
                speck_of(emitter, 1000 * (int)e, i, prop->seconds * (stage->calm ? 0.3 : 1));
            speck.at = glms_mat4_mulv3(joint, speck.at, 1);
            speck.size *= scale;
            /* One that is right by the eye, as his own are in first person, would dazzle. */
            const float clear = glm_smoothstep(
                2, 7, glms_vec3_distance(stage->eye, speck.at) / fmaxf(speck.size, 1));
            speck.colour = glms_vec3_scale(speck.colour,
                                           clear * (stage->calm && emitter->life > 0 ? 0.2F : 1));
            if (clear > 0) {
                add_speck(mesh, stage, speck, emitter->star);
            }
        }
    }
}

void particles_draw(GpuMesh *quads, Painter *painter, const Stage *stage) {
    g_auto(Mesh) mesh = mesh_new();
    for (guint i = 0; i < stage->props->len; i++) {
        const Prop *prop = stage_prop(stage, i);
        if (prop->kind != PROP_DISTANT && prop->opacity > 0) {
            add_specks(&mesh, stage, prop);
        }
    }
    if (mesh.indices->len == 0) {
        return;
    }
    gpu_mesh_upload(quads, &mesh);
    painter_use(painter, SHADER_PARTICLE, painter_options(stage, nullptr));
    glEnable(GL_BLEND);
    /* Gamma-encoded light would burn out if it were simply added. */
    glBlendFunc(stage->quality == QUALITY_HIGH ? GL_ONE : GL_ONE_MINUS_DST_COLOR, GL_ONE);
    glDepthMask(GL_FALSE);
    gpu_mesh_draw(quads, 0, quads->index_count);
    painter_reset();
}

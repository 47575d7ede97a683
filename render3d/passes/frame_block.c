#include "render3d/passes/frame_block.h"

#include "render3d/gl/program.h"
#include "render3d/noise.h"

/* The Frame block of common.glsl. */
typedef struct {
    mat4s to_clip, from_clip, to_shadow;
    vec4s eye;
    Lighting lighting;
    vec4s lamp_places[MOST_LIGHTS], lamp_colours[MOST_LIGHTS];
    int32_t lamp_count, padding[3];
} FrameBlock;

/* As std140 has it: nothing but whole vec4s. */
static_assert(sizeof(FrameBlock) == sizeof(float[4]) * (3 * 4 + 1 + 6 + 2 * MOST_LIGHTS + 1));

static void add_lamps(FrameBlock *block, const Prop *prop, bool calm) {
    const GArray *lights = prop->loaded->model->lights;
    for (guint i = 0; i < lights->len && block->lamp_count < MOST_LIGHTS; i++) {
        const Light *light = &g_array_index(lights, Light, i);
        const float waver =
            calm ? 0 : noise_smooth(v3((float)fmod(prop->seconds * 9, 4096), (float)i, 0));
        const vec3s at = glms_vec3_muladds(
            glms_vec3_normalize(glms_mat4_mulv3(prop->joints[0], light->at, 0)),
            glms_vec3_norm(light->at),
            glms_vec3(prop->joints[0].col[3])); /* it keeps its place as the model shrinks */
        block->lamp_places[block->lamp_count] = glms_vec4(at, 1 / (light->reach * light->reach));
        block->lamp_colours[block->lamp_count++] = glms_vec4(
            glms_vec3_scale(light->colour, prop->brightness * (1 + 2 * light->flicker * waver)), 0);
    }
}

void frame_block_send(GLuint buffer, const Stage *stage, mat4s to_shadow) {
    FrameBlock block = {.to_clip = stage->to_clip,
                        .from_clip = glms_mat4_inv(stage->to_clip),
                        .to_shadow = to_shadow,
                        .eye = glms_vec4(stage->eye, 1),
                        .lighting = stage->lighting};
    for (guint i = 0; i < stage->props->len; i++) {
        if (stage_prop(stage, i)->kind != PROP_DISTANT) {
            add_lamps(&block, stage_prop(stage, i), stage->calm);
        }
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

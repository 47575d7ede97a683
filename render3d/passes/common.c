#include "render3d/passes/common.h"

#include "render3d/gl/program.h"
#include "render3d/passes/frame_block.h"

void painter_clear(Painter *painter) {
    for (int i = 0; i < SHADER_COUNT * SHADER_OPTIONS; i++) {
        glDeleteProgram(painter->programs[i / SHADER_OPTIONS][i % SHADER_OPTIONS].id);
    }
    glDeleteBuffers(1, &painter->frame_block);
}

void painter_begin(Painter *painter, const Stage *stage, mat4s to_shadow) {
    if (!painter->frame_block) {
        glGenBuffers(1, &painter->frame_block);
    }
    frame_block_send(painter->frame_block, stage, to_shadow);
    painter->current = nullptr;
    painter_reset();
}

void painter_reset() {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CLIP_DISTANCE0);
    glFrontFace(GL_CCW);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
}

int painter_options(const Stage *stage, const Prop *prop) {
    return (stage->quality == QUALITY_HIGH ? HIGH : 0) |
           (prop && isfinite(prop->ceiling) ? TRIMMED : 0);
}

static Program compile(Shader shader, int options) {
    static const char *const files[SHADER_COUNT] = {"lit",     "caster",   "silhouette",
                                                    "contact", "particle", "classic"};
    static const char *const names[] = {"HIGH", "TEXTURED", "SHADOWED", "HAZY", "TRIMMED"};
    g_autoptr(GString) defines = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (options >> i & 1) {
            g_string_append_printf(defines, "#define %s\n", names[i]);
        }
    }
    const GLuint id = program_new(files[shader], defines->str);
    glUseProgram(id);
    glUniform1i(glGetUniformLocation(id, "back"), SECOND_PICTURE_UNIT);
    glUniform1i(glGetUniformLocation(id, "shadows"), SHADOW_UNIT);
    glUniform1i(glGetUniformLocation(id, "shadow_depths"), SHADOW_DEPTH_UNIT);
    return (Program){id,
                     glGetUniformLocation(id, "placement"),
                     glGetUniformLocation(id, "ceiling"),
                     glGetUniformLocation(id, "room_ink"),
                     glGetUniformLocation(id, "emphasis"),
                     glGetUniformLocation(id, "paint"),
                     glGetUniformLocation(id, "haze"),
                     glGetUniformLocation(id, "haze_reach")};
}

const Program *painter_use(Painter *painter, Shader shader, int options) {
    Program *program = &painter->programs[shader][options];
    if (!program->id) {
        *program = compile(shader, options);
    }
    if (program != painter->current) {
        glUseProgram(program->id);
    }
    (options & TRIMMED ? glEnable : glDisable)(GL_CLIP_DISTANCE0);
    painter->current = program;
    return program;
}

void painter_draw_part(const Painter *painter, const Prop *prop, const Part *part) {
    const mat4s placement = prop->joints[part->joint];
    glUniformMatrix4fv(painter->current->placement, 1, GL_FALSE, placement.raw[0]);
    glUniform1f(painter->current->ceiling, prop->ceiling);
    glFrontFace(glms_mat3_det(glms_mat4_pick3(placement)) < 0 ? GL_CW : GL_CCW);
    gpu_mesh_draw(&prop->loaded->gpu, part->first_index, part->index_count);
}

void painter_draw(const Painter *painter, const Prop *prop) {
    const GArray *parts = prop->loaded->model->parts;
    for (guint i = 0; i < parts->len; i++) {
        painter_draw_part(painter, prop, &g_array_index(parts, Part, i));
    }
}

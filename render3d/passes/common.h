/* What the passes share: the programs, and drawing a prop with one. */
#pragma once

#include "render3d/stage/stage.h"

typedef enum {
    SHADER_LIT,
    SHADER_CASTER,
    SHADER_SILHOUETTE,
    SHADER_CONTACT,
    SHADER_PARTICLE,
    SHADER_CLASSIC,
    SHADER_COUNT
} Shader;

/* Each is a #define. */
enum { HIGH = 1, TEXTURED = 2, SHADOWED = 4, HAZY = 8, TRIMMED = 16, SHADER_OPTIONS = 32 };

enum { PICTURE_UNIT, SECOND_PICTURE_UNIT, SHADOW_UNIT, SHADOW_DEPTH_UNIT };

typedef struct {
    GLuint id;
    GLint placement, ceiling, ink, emphasis, paint, haze,
        haze_reach; /* the uniforms that each prop sets */
} Program;

/* Ready when zeroed. */
typedef struct {
    Program programs[SHADER_COUNT][SHADER_OPTIONS];
    const Program *current;
    GLuint frame_block;
} Painter;

void painter_clear(Painter *painter);

/* Sends the stage's camera and lights, and sets the state for solid things. */
void painter_begin(Painter *painter, const Stage *stage, mat4s to_shadow);

/* Depth-tested, culled and not blended: each pass leaves things so. */
void painter_reset();

/* HIGH if the stage is of that quality, and TRIMMED if the prop, which may be nullptr, needs it. */
int painter_options(const Stage *stage, const Prop *prop);

/* Makes it the current program, compiling it if need be. */
const Program *painter_use(Painter *painter, Shader shader, int options);

/* These draw with the current program. */
void painter_draw_part(const Painter *painter, const Prop *prop, const Part *part);
void painter_draw(const Painter *painter, const Prop *prop);

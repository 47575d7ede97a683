#include "render3d/passes/finish.h"

#include "render3d/gl/program.h"

typedef enum { OCCLUDE, BRIGHT, SHRINK, SPREAD, COMPOSE } Step;

/* Clear of the units that the shadow map keeps. */
enum { DEPTH_UNIT = 4, OPENNESS_UNIT, BLOOM_UNIT };

enum {
    SAMPLES = 4,
    MOST_MULTISAMPLED_PIXELS = 5120 * 2880,
    EFFECT_ROWS = 1080, /* occlusion and bloom are worked out at about this size or less */
};

void finisher_clear(Finisher *finisher) {
    target_clear(&finisher->multisampled);
    target_clear(&finisher->resolved);
    target_clear(&finisher->openness);
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        target_clear(&finisher->bloom[i]);
    }
    for (int i = 0; i < FINISH_STEPS; i++) {
        glDeleteProgram(finisher->programs[i]);
    }
    glDeleteVertexArrays(1, &finisher->no_vertices);
}

bool finisher_begin(Finisher *finisher, int width, int height) {
    TargetShape shape = {width, height, 0, GL_RGBA16F, GL_DEPTH24_STENCIL8};
    if (!target_bind(&finisher->resolved, shape)) {
        return false;
    }
    shape.samples = SAMPLES;
    finisher->smooth =
        width * height <= MOST_MULTISAMPLED_PIXELS && target_bind(&finisher->multisampled, shape);
    return finisher->smooth || target_bind(&finisher->resolved, finisher->resolved.shape);
}

/* Fills the bound framebuffer. */
static void run(Finisher *finisher, Step step, GLuint picture) {
    static const char *const defines[FINISH_STEPS] = {"#define OCCLUDE\n", "#define BRIGHT\n",
                                                      "#define SHRINK\n", "#define SPREAD\n",
                                                      "#define COMPOSE\n"};
    if (!finisher->programs[step]) {
        const GLuint program = finisher->programs[step] = program_new("finish", defines[step]);
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "depths"), DEPTH_UNIT);
        glUniform1i(glGetUniformLocation(program, "openness"), OPENNESS_UNIT);
        glUniform1i(glGetUniformLocation(program, "bloom"), BLOOM_UNIT);
    }
    glUseProgram(finisher->programs[step]);
    texture_bind(0, picture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static TargetShape shrunk(TargetShape shape, int by, GLenum format) {
    return (TargetShape){MAX(shape.width / by, 1), MAX(shape.height / by, 1), 0, format, 0};
}

static void draw_bloom(Finisher *finisher, int by) {
    GLuint larger = finisher->resolved.colour;
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        target_bind(&finisher->bloom[i],
                    shrunk(finisher->resolved.shape, by << (i + 1), GL_RGBA16F));
        run(finisher, i == 0 ? BRIGHT : SHRINK, larger);
        larger = finisher->bloom[i].colour;
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = BLOOM_LEVELS - 1; i > 0; i--) {
        target_bind(&finisher->bloom[i - 1], finisher->bloom[i - 1].shape);
        run(finisher, SPREAD, finisher->bloom[i].colour);
    }
    glDisable(GL_BLEND);
}

void finisher_end(Finisher *finisher, GLuint destination) {
    const TargetShape shape = finisher->resolved.shape;
    if (finisher->smooth) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, finisher->resolved.framebuffer);
        glBlitFramebuffer(0, 0, shape.width, shape.height, 0, 0, shape.width, shape.height,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    if (!finisher->no_vertices) {
        glGenVertexArrays(1, &finisher->no_vertices);
    }
    glBindVertexArray(finisher->no_vertices);
    glDisable(GL_DEPTH_TEST);
    const int by = MAX(1, MIN(shape.width, shape.height) / EFFECT_ROWS);
    draw_bloom(finisher, by);
    target_bind(&finisher->openness, shrunk(shape, by, GL_RG16F));
    texture_bind(DEPTH_UNIT, finisher->resolved.depth);
    run(finisher, OCCLUDE, 0);

    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    glViewport(0, 0, shape.width, shape.height);
    texture_bind(OPENNESS_UNIT, finisher->openness.colour);
    texture_bind(BLOOM_UNIT, finisher->bloom[0].colour);
    run(finisher, COMPOSE, finisher->resolved.colour);
}

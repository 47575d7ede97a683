#include "render3d/gl/program.h"

#include "render3d/assets.h"
#include "render3d/world.h"
#include "scene/sprite.h"

enum { LOG_BYTES = 2048 };

char *program_source(const char *name, const char *defines, GLenum stage) {
    g_autofree char *path = g_strdup_printf("shaders/%s.glsl", name);
    g_autoptr(GBytes) common = asset_read("shaders/common.glsl");
    g_autoptr(GBytes) own = asset_read(path);
    char scale[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *constants = g_strdup_printf(
        "#define MOST_LIGHTS %d\n#define ROOM_DEPTH %s\n#define HEIGHT_SCALE %s\n"
        "#define PIXEL_OPAQUE %d\n#define PIXEL_INK %d\n",
        MOST_LIGHTS, G_STRINGIFY(ROOM_DEPTH),
        g_ascii_formatd(scale, sizeof scale, "%.8f", HEIGHT_SCALE), PIXEL_OPAQUE, PIXEL_INK);
    return g_strconcat("#version 330 core\n",
                       stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                 : "#define FRAGMENT\n#define BETWEEN in\n",
                       defines, constants, g_bytes_get_data(common, nullptr), "#line 1\n",
                       g_bytes_get_data(own, nullptr), nullptr);
}

static void attach_stage(GLuint program, GLenum stage, const char *name, const char *defines) {
    g_autofree char *source = program_source(name, defines, stage);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *[]){source}, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_BYTES] = "";
        glGetShaderInfoLog(shader, sizeof log, nullptr, log);
        g_error("%s.glsl does not compile: %s", name, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint program_new(const char *name, const char *defines) {
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, name, defines);
    attach_stage(program, GL_FRAGMENT_SHADER, name, defines);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(program, sizeof log, nullptr, log);
        g_error("%s.glsl does not link: %s", name, log);
    }
    return program;
}

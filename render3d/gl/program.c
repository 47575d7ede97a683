#include "render3d/gl/program.h"

#include "render3d/assets.h"

enum { LOG_BYTES = 2048 };

static void attach_stage(GLuint program, GLenum stage, const char *path, const char *defines) {
    g_autoptr(GBytes) text = asset_read(path);
    const char *sources[] = {"#version 330 core\n",
                             stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                       : "#define FRAGMENT\n#define BETWEEN in\n",
                             defines, "#line 1\n", g_bytes_get_data(text, NULL)};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, G_N_ELEMENTS(sources), sources, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_BYTES] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        g_error("%s does not compile: %s", path, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint program_new(const char *name, const char *defines) {
    g_autofree char *path = g_strdup_printf("shaders/%s.glsl", name);
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, path, defines);
    attach_stage(program, GL_FRAGMENT_SHADER, path, defines);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        g_error("%s does not link: %s", path, log);
    }
    return program;
}

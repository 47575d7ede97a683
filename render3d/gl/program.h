/* Shader programs. Each file in assets/shaders holds both stages, under VERTEX and FRAGMENT, and
 * follows common.glsl. */
#pragma once

#include <epoxy/gl.h>

/* Every shader has these as constants too, with HEIGHT_SCALE and the PIXEL_ bits. */
#define MOST_LIGHTS 24
#define ROOM_DEPTH 0.5 /* a room has the depths up to this, and its neighbours the rest */

/* `defines` is put before the source. The shaders are our own, so a failure ends the program. */
GLuint program_new(const char *name, const char *defines);

/* What that compiles for one stage. Needs no GL. The caller frees it. */
char *program_source(const char *name, const char *defines, GLenum stage);

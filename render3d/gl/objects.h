/* Thin owners of OpenGL 3.3 objects. All need a current context, and are ready when zeroed. */
#pragma once

#include "render3d/mesh.h"

#include <epoxy/gl.h>

typedef struct {
    GLuint array, buffers[2];
    uint32_t index_count;
} GpuMesh;

/* Replaces what it held. */
void gpu_mesh_upload(GpuMesh *gpu, const Mesh *mesh);
void gpu_mesh_draw(const GpuMesh *gpu, uint32_t first_index, uint32_t count);
void gpu_mesh_clear(GpuMesh *gpu);

typedef struct {
    int width, height, samples;
    GLenum colour, depth; /* their formats; 0 for none */
} TargetShape;

/* A framebuffer. Unless it is multisampled, its pictures are textures. */
typedef struct {
    GLuint framebuffer, colour, depth;
    TargetShape shape;
} Target;

/* The shape of one that can stand in for a window. */
TargetShape target_like_screen(int width, int height);

/* Binds it for drawing on the whole of, in that shape. False if the driver cannot make it. */
bool target_bind(Target *target, TargetShape shape);
void target_clear(Target *target);

/* A bound, filtered texture of one byte a texel (GL_R8) or four (GL_RGBA8, GL_SRGB8_ALPHA8). */
GLuint texture_new(GLenum format, int width, int height, const void *texels, GLint wrap);

/* Leaves unit 0 the active one. */
void texture_bind(int unit, GLuint texture);

/* The bound framebuffer's picture, three bytes a pixel, top row first. The caller frees it. */
uint8_t *read_pixels(int width, int height);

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

/* A framebuffer with colour and depth. */
typedef struct {
    GLuint framebuffer, storage[2];
    int width, height, samples;
} Target;

/* Binds it for drawing, at that size. False if the driver cannot make it. */
bool target_bind(Target *target, int width, int height, int samples);
void target_clear(Target *target);

/* A bound, filtered texture of four bytes a texel (GL_RGBA) or one (GL_RED). */
GLuint texture_new(GLenum format, int width, int height, const void *texels, GLint wrap);

/* The bound framebuffer's picture, three bytes a pixel, top row first. The caller frees it. */
uint8_t *read_pixels(int width, int height);

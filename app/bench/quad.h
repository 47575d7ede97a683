/* What frames are measured against: one textured, lit, depth-tested quad that fills the frame. */
#pragma once

#include "render3d/gl/objects.h"

typedef struct {
    GLuint program, texture;
    GpuMesh mesh;
} Quad;

Quad quad_new();
void quad_clear(Quad *quad);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Quad, quad_clear)

/* Clears the bound framebuffer and draws it. Gives the milliseconds that took. */
double quad_time(const Quad *quad, int width, int height);

/* Triangles in memory, anticlockwise from outside. */
#pragma once

#include "render3d/world.h"

#include <glib.h>

enum { TILE_UNITS = 64 }; /* a texture repeats after this, both ways */

typedef struct {
    vec3s colour; /* linear */
    float ink;    /* how far the room's ink tints it, 0 to 1 */
    float shine;
    float glow; /* how far it lights itself; past 1 it blooms */
    float metal;
} Material;

typedef struct {
    vec3s position, normal;
    vec2s uv;
    Material material;
} Vertex;

typedef struct {
    GArray *vertices; /* Vertex */
    GArray *indices;  /* uint32_t */
} Mesh;

Mesh mesh_new();
void mesh_clear(Mesh *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mesh, mesh_clear)

/* Returns its index. */
uint32_t mesh_add_vertex(Mesh *mesh, const Vertex *vertex);

/* The corners of the square from -1 to 1, in order round its edge. */
static inline vec2s square_corner(int index) {
    return (vec2s){{index == 1 || index == 2 ? 1 : -1, index >= 2 ? 1 : -1}};
}

/* Four corners in order round the edge, either way: it faces as the first one's normal does. */
void mesh_add_quad(Mesh *mesh, const Vertex corners[4]);

/* The colour written as 0xRRGGBB, in linear light. */
vec3s colour_from_hex(uint32_t hex);

/* Gamma-encodes a linear colour. */
vec3s colour_for_screen(vec3s colour);

/* A closed surface made by joining rings of points, which is how every primitive is built. */
#pragma once

#include "render3d/mesh.h"

typedef struct {
    GArray *points;                 /* vec3s */
    GArray *triangles;              /* three uint32_t each */
    uint32_t ring_start, ring_size; /* of the last ring */
} Solid;

Solid solid_new();
void solid_clear(Solid *solid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solid, solid_clear)

/* Joins a ring to the one before. All have the same count, except that any may be one point. */
void solid_add_ring(Solid *solid, const vec3s *points, uint32_t count);

/* Fills the last ring with these triangles, which are indices (uint32_t) into it and turn its way.
 * `first` says that the solid begins there. */
void solid_close_ring(Solid *solid, const GArray *triangles, bool first);

/* Moves each point by up to `amount`, the same way every time. */
void solid_roughen(Solid *solid, float amount);

typedef struct {
    Material material;
    bool textured;
    float crease; /* edges gentler than this, in radians, are smoothed */
    float worn;   /* how much darker a face is if it looks along none of the solid's axes */
} Finish;

/* Adds a copy to the mesh, facing outwards. */
void solid_emit(const Solid *solid, mat4s transform, Finish finish, Mesh *mesh);

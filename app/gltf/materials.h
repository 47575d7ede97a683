/* Our materials as glTF's. Ours are in the vertices, and shade from one to the next. So a surface
 * gets a material of its brightest colour, and only what is darker goes in its vertices: a program
 * that ignores those still shows the right colours. */
#pragma once

#include "app/gltf/glb.h"
#include "render3d/assets.h"
#include "render3d/mesh.h"

/* Ready with `textures` zeroed. */
typedef struct {
    Glb *glb;
    Overrides *overrides;
    GData *textures; /* each one's index plus 1, by name */
} Materials;

void materials_clear(Materials *materials);

/* Whether they differ in nothing but how dark they are. */
bool materials_alike(const Material *a, const Material *b);

/* Its index in the file, as it is in a room of that ink. `texture` may be 0. It is named after
 * `owner`, if it is new. */
int materials_add(Materials *materials, const Material *material, GQuark texture, uint8_t ink,
                  const char *owner);

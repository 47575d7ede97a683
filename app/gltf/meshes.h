/* A model in one pose as a glTF mesh, with a primitive for each material. */
#pragma once

#include "app/gltf/materials.h"
#include "render3d/model/model.h"

enum { NO_MESH = -1 };

/* Its index in the file, or NO_MESH if it has no triangles. `joints` place each within the mesh. */
int meshes_add(Materials *materials, const Model *model, const mat4s *joints, uint8_t ink,
               const char *name);

/* Lights and a camera, so that the file shows well as it opens. Each gives the index of a node. */
#pragma once

#include "app/gltf/glb.h"
#include "render3d/model/model.h"

int lights_add_sun(Glb *glb);

/* A model's light, to be a child of that model's node. */
int lights_add_lamp(Glb *glb, const Light *light, const char *name);

/* From the original's side, taking in the box between those two corners. */
int lights_add_camera(Glb *glb, const vec3s bounds[2]);

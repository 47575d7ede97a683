/* From our world (x east, y north, z up) to glTF's (x east, y up, z south, in metres). */
#pragma once

#include "app/gltf/glb.h"
#include "render3d/world.h"

/* The man is then about 1.6 m tall. */
#define UNITS_PER_METRE 14.0F

static inline vec3s space_way(vec3s way) {
    return v3(way.x, way.z, -way.y);
}

static inline vec3s space_place(vec3s place) {
    return glms_vec3_divs(space_way(place), UNITS_PER_METRE);
}

static inline json_t *space_translation(vec3s place) {
    return glb_numbers(space_place(place).raw, 3);
}

/* The rotation of a camera or a light that looks back along way_at(bearing, elevation). */
static inline json_t *space_looking_from(float bearing, float elevation) {
    const versors turn =
        glms_quat_mul(glms_quat(bearing + GLM_PI_2f, 0, 1, 0), glms_quat(-elevation, 1, 0, 0));
    return glb_numbers(turn.raw, 4);
}

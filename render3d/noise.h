/* Repeatable randomness for rough shapes and painted surfaces. */
#pragma once

#include "render3d/world.h"

/* From 0 to 1, the same for the same arguments. */
static inline float noise_at(int a, int b, int c) {
    uint32_t hash =
        (uint32_t)a * 0x9E3779B1U ^ (uint32_t)b * 0x85EBCA77U ^ (uint32_t)c * 0xC2B2AE3DU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return (float)((hash ^ hash >> 15) >> 8) / (float)(1 << 24);
}

/* From -0.5 to 0.5, in soft lumps about a unit across. */
static inline float noise_smooth(vec3s at) {
    float sum = -0.5F;
    for (int corner = 0; corner < 8; corner++) {
        int cell[3];
        float weight = 1;
        for (int axis = 0; axis < 3; axis++) {
            const float within = glm_smooth(at.raw[axis] - floorf(at.raw[axis]));
            cell[axis] = (int)floorf(at.raw[axis]) + (corner >> axis & 1);
            weight *= corner >> axis & 1 ? within : 1 - within;
        }
        sum += weight * noise_at(cell[0], cell[1], cell[2]);
    }
    return sum;
}

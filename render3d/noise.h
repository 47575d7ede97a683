/* Repeatable randomness for rough shapes and painted surfaces. */
#pragma once

#include <stdint.h>

/* From 0 to 1, the same for the same arguments. */
static inline float noise_at(int a, int b, int c) {
    uint32_t hash =
        (uint32_t)a * 0x9E3779B1U ^ (uint32_t)b * 0x85EBCA77U ^ (uint32_t)c * 0xC2B2AE3DU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return (float)((hash ^ hash >> 15) >> 8) / (float)(1 << 24);
}

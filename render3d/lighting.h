/* The light in a room, by day and by night. No GL. */
#pragma once

#include "render3d/world.h"

/* Laid out as the end of the Frame block in lit.glsl. Colours are linear. */
typedef struct {
    vec4s key_way, key, fill, sky, ground;
    vec4s ink; /* what materials are tinted towards */
} Lighting;

/* 0 in full day and 1 in full night. Dusk and dawn come just before the game's own change. */
float lighting_darkness(const Status *status);

Lighting lighting_for(uint8_t ink, float darkness);

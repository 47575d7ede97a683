/* The light in a room through the day and the night, or as its setting has it. No GL. */
#pragma once

#include "render3d/world.h"

/* Laid out as in the Frame block of common.glsl. Colours are linear. */
typedef struct {
    vec4s key_way, key; /* the sun or the moon */
    vec4s fill;         /* from the eye */
    vec4s sky, ground, backdrop;
} Lighting;

/* Dusk and dawn come in the last quarter of the game's day and night, to warn of the change. */
Lighting lighting_at(const Status *status);

/* The same in a room whose setting has a day and a night. In any other it never changes. */
Lighting lighting_in(const Room *room, const Status *status);

/* Plain daylight, for a model by itself. */
Lighting lighting_for_icons();

/* What a room's ink tints materials towards. */
vec3s lighting_ink(uint8_t ink);

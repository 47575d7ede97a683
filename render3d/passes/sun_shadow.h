/* A depth picture of the room's objects from the sun or the moon. */
#pragma once

#include "render3d/passes/common.h"

/* Ready when zeroed. */
typedef struct {
    Target target;
    GLuint comparer;
} SunShadow;

void sun_shadow_clear(SunShadow *shadow);

mat4s sun_shadow_projection(const Stage *stage);

/* Leaves it on the shadow units, and its own framebuffer bound. */
void sun_shadow_draw(SunShadow *shadow, Painter *painter, const Stage *stage);

/* Sparks, stars and glows. Each is a function of the time alone, so nothing is remembered. */
#pragma once

#include "render3d/passes/common.h"

/* `quads` is only a place to put them. */
void particles_draw(GpuMesh *quads, Painter *painter, const Stage *stage);

/* The built-in textures. Each tiles, and is nearly grey: a material gives it its colour. */
#pragma once

#include "render3d/mesh.h"

/* Gamma-encoded colour, 0 to 1, at a place in a tile of TILE_UNITS. Darker is also deeper. */
typedef vec3s (*Pattern)(float x, float y);

/* nullptr if there is none. */
Pattern pattern_named(const char *name);

/* Flat outlines, which may be concave but do not cross themselves. */
#pragma once

#include "render3d/world.h"

#include <glib.h>

/* Positive if the corners run anticlockwise. */
float polygon_area(const vec2s *corners, uint32_t count);

/* Cuts it into triangles that turn the way it does: three indices (uint32_t) for each. */
GArray *polygon_triangles(const vec2s *corners, uint32_t count);

/* Corner `i` once both of its edges have moved in by `inset`. A sharp one moves less far. */
vec2s polygon_inset(const vec2s *corners, uint32_t count, uint32_t i, float inset);

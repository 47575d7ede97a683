/* Draws the solid parts of a stage in the lit look. */
#pragma once

#include "render3d/passes/common.h"

/* All that is opaque, and the player's silhouette where he is hidden. */
void surfaces_draw(Painter *painter, const Stage *stage);

/* What is fading. */
void surfaces_draw_see_through(Painter *painter, const Stage *stage);

/* One prop, with these options for lit.glsl; its parts add TEXTURED. */
void surfaces_draw_prop(Painter *painter, const Stage *stage, const Prop *prop, int options);

/* A depth picture of the room from straight above. Its shadows fall straight down, so they show
 * what a thing is over: the one fact that the original's view hides. */
#pragma once

#include "render3d/world.h"

#include <epoxy/gl.h>

typedef struct {
    GLuint framebuffer, texture;
} ShadowMap;

ShadowMap shadow_map_new(void);
void shadow_map_clear(ShadowMap *map);

mat4s shadow_map_projection(void);

/* Binds it for drawing, and empties it. */
void shadow_map_begin(const ShadowMap *map);

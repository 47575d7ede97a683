/* The uniforms that hold for a whole frame: the camera, the sun and the lamps. */
#pragma once

#include "render3d/stage/stage.h"

/* Fills the buffer, and binds it for every program. */
void frame_block_send(GLuint buffer, const Stage *stage, mat4s to_shadow);

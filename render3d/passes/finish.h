/* High quality is drawn multisampled, in linear light. This makes a picture of that: ambient
 * occlusion, bloom, a vignette and gamma. */
#pragma once

#include "render3d/gl/objects.h"

enum { BLOOM_LEVELS = 5, FINISH_STEPS = 5 };

/* Ready when zeroed. */
typedef struct {
    Target multisampled, resolved, openness, bloom[BLOOM_LEVELS];
    GLuint programs[FINISH_STEPS];
    GLuint no_vertices;
    bool smooth; /* the frame is in `multisampled` */
} Finisher;

void finisher_clear(Finisher *finisher);

/* Binds the framebuffer to draw in. False if the driver cannot make one of that size. */
bool finisher_begin(Finisher *finisher, int width, int height);

/* Needs the frame's uniforms still. Leaves `destination` bound. */
void finisher_end(Finisher *finisher, GLuint destination);

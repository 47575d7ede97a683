/* Small pictures of single models, each drawn once. */
#pragma once

#include "render3d/passes/common.h"

/* Ready when zeroed. */
typedef struct {
    GHashTable *targets;
} Icons;

void icons_clear(Icons *icons);

/* A texture of the model from its front right, to be shown `side` pixels square. `stage` gives the
 * library and the quality, and its props are replaced. The framebuffer is left as it was. */
GLuint icons_get(Icons *icons, Painter *painter, Stage *stage, const char *model, int side);

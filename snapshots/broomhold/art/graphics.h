/* The numbers of Broomhold's graphics. G_NAME is the first frame of each, and G_NAME_LAST the
 * last. */
#pragma once

enum {
    G_BEING_ERASED = 1,
#define GRAPHIC(name, frames, ...) name, name##_LAST = (name) + (frames) - 1,
#include "snapshots/broomhold/art/graphics.def"
#undef GRAPHIC
    G_COUNT
};

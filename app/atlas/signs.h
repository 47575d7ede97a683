/* The map's symbols, and the legend and compass that explain it. */
#pragma once

#include "app/atlas/lens.h"
#include "app/atlas/sketch.h"

typedef enum {
    SIGN_ROOM,
    SIGN_START,
    SIGN_CAULDRON,
    SIGN_CHARM,
    SIGN_TRAP,
    SIGN_DOOR,
    SIGN_RAISED,
    SIGN_BARRED,
    SIGN_ONE_WAY,
    SIGN_WRAPS,
    SIGN_NOWHERE,
    SIGN_COUNT
} Sign;

typedef struct {
    const char *tag; /* what the atlas's search calls it */
    const char *meaning;
    uint32_t colour;
} SignStyle;

extern const SignStyle sign_styles[SIGN_COUNT];

/* Those that are labels show `text`. */
void sign_add(GArray *marks, Sign sign, vec2s at, const char *text);

/* A path between two places. `across` is half its width, as it is seen. */
void sign_add_path(GArray *marks, Sign sign, vec2s from, vec2s to, vec2s across);

/* The dots along a path, which go over any wall that hides it. */
void sign_add_dots(GArray *marks, Sign sign, vec2s from, vec2s to);

/* New marks for the signs whose bits are set. */
GArray *signs_legend(unsigned signs);

GArray *signs_compass(const Lens *lens);

/* The map's symbols, and the legend and compass that explain it. */
#pragma once

#include "app/atlas/lens.h"
#include "app/atlas/sketch.h"
#include "hook/profile.h"

typedef enum {
    SIGN_ROOM,
    SIGN_START,
    SIGN_LANDMARK, /* the profile's, in their order */
    SIGN_SECOND_LANDMARK,
    SIGN_THIRD_LANDMARK,
    SIGN_HOME,
    SIGN_TRAP,
    SIGN_DOOR,
    SIGN_RAISED,
    SIGN_BARRED,
    SIGN_ONE_WAY,
    SIGN_WRAPS,
    SIGN_NOWHERE,
    SIGN_COUNT
} Sign;
static_assert(SIGN_HOME - SIGN_LANDMARK == PROFILE_LANDMARKS);

typedef struct {
    char tag[24]; /* what the atlas's search calls it */
    char meaning[48];
} SignWords;

extern const uint32_t sign_colours[SIGN_COUNT];

/* What the sign is called in that game. */
SignWords sign_words(const Profile *profile, Sign sign);

/* Those that are labels show `text`. */
void sign_add(GArray *marks, Sign sign, vec2s at, const char *text);

/* A path between two places. `across` is half its width, as it is seen. */
void sign_add_path(GArray *marks, Sign sign, vec2s from, vec2s to, vec2s across);

/* The dots along a path, which go over any wall that hides it. */
void sign_add_dots(GArray *marks, Sign sign, vec2s from, vec2s to);

/* New marks for the signs whose bits are set. */
GArray *signs_legend(const Profile *profile, unsigned signs);

GArray *signs_compass(const Lens *lens);

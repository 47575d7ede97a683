/* Names for a game's room sizes, backgrounds and block types, which its tables only number. They
 * are worked out from what each one builds, so they suit a fan's castle too. */
#pragma once

#include "hook/editing/room_encoder.h"

enum { LEGEND_NAME_BYTES = 48 };
typedef char LegendName[LEGEND_NAME_BYTES];

typedef enum {
    BACKGROUND_DOOR, /* an arch, or its gate or ledge */
    BACKGROUND_WALL,
    BACKGROUND_FIXTURE, /* stands in the room */
} BackgroundUse;

typedef struct {
    RoomLimits limits;                        /* says how many there are of each */
    LegendName sizes[MOST_SIZES];             /* such as "4x8", in cells */
    LegendName backgrounds[MOST_BACKGROUNDS]; /* such as "east-raised-arch" */
    LegendName block_types[MOST_BLOCK_TYPES]; /* such as "high-block" */
    BackgroundUse uses[MOST_BACKGROUNDS];
} Legend;

/* No name is in a list twice. The caller frees it. */
Legend *legend_new(const Profile *profile, const uint8_t *memory);

/* The number that `word` is, or is the name of in any letter case; otherwise -1. */
int legend_find(const LegendName *names, int count, const char *word);

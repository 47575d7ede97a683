/* The settings that a room can have. The kind of its wall patches picks one, so a game gets a
 * setting by naming that kind in its table of graphics. Lengths are in game units. */
#pragma once

#include "scene/scene.h"

#include <stdint.h>

#define RELIEF_DEPTH 1.4F /* the game's patches stand this far out from our masonry */

enum { FITTING_MODELS = 3, STYLE_FITTINGS = 2, OPENING_STEPS = 4 };

typedef enum { DAY_AND_NIGHT, SHIP_LIGHT, FOREST_LIGHT, MOONLIGHT } Ambience;

/* What the islands of ink in a patch are raised into. */
typedef enum { STONES, STEMS, PADS } Pieces;

typedef struct {
    const char *texture;
    uint32_t colour;
    float ink, shine; /* as a Material's */
} Surface;

/* Something that is hung on the walls wherever no block, patch or door is in its way. */
typedef struct {
    const char *models[FITTING_MODELS];   /* each place gets one of these, by chance */
    const char *rarities[COMPASS_POINTS]; /* on that wall, one place at most gets this instead */
    float from_ends[2];        /* how far along from each end of a wall; 0 for no place */
    float z, half_width, drop; /* it takes up the wall from z down */
    bool bare_walls_only;      /* that have no patch at all */
} Fitting;

/* One step of the hole in masonry for a door. An infinite height leaves nothing over the door. */
typedef struct {
    float half_width, height;
} OpeningStep;

typedef struct {
    const char *kind; /* of the wall patches that call for it */
    Ambience ambience;
    Surface floor, footing, wall, patch; /* with no wall's texture, there is no masonry */
    uint32_t bare_floor;                 /* its colour where it has no texture; 0 for the same */
    float height;                        /* of the masonry, give or take a course */
    float over_door;                     /* the least that the masonry rises over a door's sill */
    float decay;                         /* 0 is as built; 1 has a ragged top and stains */
    const OpeningStep *opening;          /* widest first; a width of 0 ends it early */

    float relief; /* the thickness of a patch */
    float mottle; /* how far the shades of its pieces differ */
    float speck;  /* a piece with less area than this is left out */
    Pieces pieces;

    /* Models, or nullptr for none. */
    const char *coping; /* along the top, however far the wall is cut down */
    const char *crest;  /* on the coping of a wall that stands */
    const char *pier;   /* under a raised door */
    const char *tree, *thicket;
    float tree_line; /* how far behind the wall's face they stand */
    float canopy;    /* how high they reach, where that is above the masonry */
    float spread;    /* how far they reach out to each side of the wall */
    const char *lamp;
    float lamp_heights[2];   /* in order of choice */
    bool lamps_shun_patches; /* where they can */
    Fitting fittings[STYLE_FITTINGS];
} RoomStyle;

enum { ROOM_STYLES = 6 };
extern const RoomStyle room_styles[ROOM_STYLES];

/* An index of room_styles: 0 for a kind that none is for. */
int room_style_for(const char *kind);

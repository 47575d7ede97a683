/* Many rooms at once, on the map's grid. Those that are large on the screen are drawn as in play,
 * and the rest as miniatures. */
#pragma once

#include "render3d/frame.h"

#include <glib.h>

typedef struct {
    const Room *rooms;
    int count;
    const MapLayout *layout;
    uint8_t shown[VISITED_BYTES]; /* a bit for each room id, the lowest first */
    const Room *live;             /* drawn in place of the one with its id; may be nullptr */
    int most_in_full;             /* rooms, since each takes a good part of a frame */
    float least_pixels_in_full;   /* across one */
} Castle;

/* A room that the camera can see. */
typedef struct {
    const Room *listed, *room; /* they differ for the live one */
    vec3s place;               /* on the map */
    uint8_t cell[2];           /* of the layout */
    Camera camera;             /* in that room's own space */
    float pixels;              /* across it */
    bool in_full;
} Sight;

/* Each Sight, those nearest to the middle of the view first. No GL. */
GArray *castle_sights(const Castle *castle, const Frame *frame);

/* Where a point of its room is in the frame, from the top left. */
vec2s sight_pixel(const Sight *sight, const Frame *frame, vec3s point);

/* How a map sees the castle: from the south-east like the game, with no perspective, but from a
 * little higher, so that the ways between rooms show over the walls. Places on a map are the
 * poster's pixels, with y downwards. */
#pragma once

#include "render3d/camera.h"

#include <glib.h>

/* A room's picture, and how far down it the middle of the floor is. */
enum { PLATE_WIDTH = 480, PLATE_HEIGHT = 440, PLATE_FLOOR = 288 };

typedef struct {
    float scale; /* pixels to a unit */
    float pitch; /* units from the middle of one room to the next */
    MapLayout layout;
} Lens;

/* One that fits the largest of these Rooms on a plate. */
Lens lens_for(const GArray *rooms, const MapLayout *layout);

/* Where a point of that room is on the map. */
vec2s lens_place(const Lens *lens, uint8_t room, vec3s point);

/* The top left of that room's plate, in whole pixels. */
vec2s lens_plate(const Lens *lens, uint8_t room);

/* The camera that draws that room's plate. */
Shot lens_shot(const Lens *lens, const Room *room);

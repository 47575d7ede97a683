/* The shape of the floor and the four walls that go round a room. The game has only patches of two
 * walls and no floor, so this is worked out from its size, its patches and its arches. */
#pragma once

#include "render3d/room/paint.h"
#include "render3d/world.h"

#define WALL_THICKNESS 6.0F
#define FLOOR_BORDER 11.0F /* past the room's edge: under the walls and the arches */
#define FLOOR_DEPTH 6.0F

typedef struct {
    Pattern pattern;
    uint32_t colour;
    float ink; /* as a Material's */
} Surface;

typedef struct {
    const char *kind; /* of the wall patches that call for it */
    Surface floor, wall, patch;
    float height; /* game units */
    bool lintels; /* the wall goes on over a door; otherwise it stops clear of the arch */
} RoomStyle;

enum { ROOM_STYLES = 2 };
extern const RoomStyle room_styles[ROOM_STYLES];

/* In world units. It has no padding, so memcmp tells whether two are the same. */
typedef struct {
    int style;
    float half_size[2];
    float height;
    struct {
        float face; /* from the room's centre to its inner face */
        int has_door;
        float door_centre; /* x or y */
        float door_sill;
    } walls[COMPASS_POINTS];
} RoomPlan;

RoomPlan room_plan(const Room *room);

/* How far a point is beyond that wall's inner face; negative within the room. */
float room_plan_outside(const RoomPlan *plan, Compass side, vec3s point);

/* How high each wall stands: full height, or cut down to a kerb if it would hide the room from an
 * eye that is looking at `target`, or would if the eye were `margin` further out. Changes smoothly
 * as the eye moves. */
void room_plan_heights(const RoomPlan *plan, vec3s eye, vec3s target, float margin,
                       float heights[COMPASS_POINTS]);

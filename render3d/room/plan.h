/* The shape of the floor and the four walls that go round a room. The game has only patches of two
 * walls and no floor, so this is worked out from its size, its patches and its arches. */
#pragma once

#include "render3d/room/style.h"
#include "render3d/world.h"

#define WALL_THICKNESS 6.0F
#define FLOOR_BORDER 13.0F /* past the room's edge: under the walls and the arches */
#define FLOOR_DEPTH (11 * HEIGHT_SCALE)
#define KERB_HEIGHT 0.6F /* of a wall that is cut down, without its coping */

/* A wall's top goes up and down in bays, counted from its west or south end. */
enum { BAY_WIDTH = 16, WALL_BAYS = 16 };

typedef struct {
    int style;
    float face; /* from the room's centre to its masonry */
    int has_door;
    float door_centre; /* x or y */
    float door_sill;
    int has_patches;
    float tops[WALL_BAYS];
} WallPlan;

/* In world units. It has no padding, so memcmp tells whether two are the same. */
typedef struct {
    int style; /* of its floor and its light; each wall has its own */
    int seed;  /* for whatever differs by chance from room to room */
    float half_size[2];
    float height; /* of the highest bay */
    WallPlan walls[COMPASS_POINTS];
} RoomPlan;

RoomPlan room_plan(const Room *room);

/* RoomPlan.style, without the rest of the plan. */
int room_style_of(const Room *room);

static inline const RoomStyle *room_plan_style(const RoomPlan *plan, Compass side) {
    return &room_styles[plan->walls[side].style];
}

/* A place by a wall: so far along it (x or y), so far out from its face, and so high. */
vec3s room_plan_place(const RoomPlan *plan, Compass side, float along, float out, float z);

/* Where a wall meets those at its ends, as x or y. */
void room_plan_span(const RoomPlan *plan, Compass side, float span[2]);

/* The top of the uncut masonry at that x or y. */
float room_plan_masonry_top(const RoomPlan *plan, Compass side, float along);

/* The same, or that of the trees behind it. */
float room_plan_top(const RoomPlan *plan, Compass side, float along);

/* How far a point is beyond that wall's inner face; negative within the room. */
float room_plan_outside(const RoomPlan *plan, Compass side, vec3s point);

/* The height of a wall that is cut down by that much, from 0 to 1. */
float room_plan_height(const RoomPlan *plan, float cut);

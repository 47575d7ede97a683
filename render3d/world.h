/* The space that everything is drawn in: the game's x and y about the room's centre, and z up from
 * the floor. The game's units of height are shorter than its units of length, so z is scaled to
 * make space the same in every direction. The original's picture is then a plain orthographic view
 * from the south-east, 30 degrees up. */
#pragma once

#include "scene/map_layout.h"

#include <cglm/struct.h>

#define HEIGHT_SCALE 0.81649658F /* the square root of 2/3 */

/* The game rounds (y - x) / 2 down, so on average a sprite sits this far below its true place. */
#define PICTURE_DROP_PIXELS 0.25F

static inline vec3s v3(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s from_game_units(vec3s point) {
    return v3(point.x, point.y, point.z * HEIGHT_SCALE);
}

/* Where the game draws a point: pixels right of, and up from, where it draws the origin. */
static inline vec2s picture_place(vec3s point) {
    return (vec2s){{point.x + point.y, (point.y - point.x) / 2 + point.z / HEIGHT_SCALE}};
}

/* How far above its true place the original camera shows this object's sprite, in pixels. */
static inline float picture_offset(const SceneObject *object) {
    return PICTURE_DROP_PIXELS - (float)((object->position[0] ^ object->position[1]) & 1) / 2;
}

static inline vec3s world_position(const Room *room, const SceneObject *object) {
    return v3((float)(object->position[0] - ROOM_CENTRE),
              (float)(object->position[1] - ROOM_CENTRE),
              (float)(object->position[2] - room->floor) * HEIGHT_SCALE);
}

/* The middle of a door's sill. */
static inline vec3s door_place(const Room *room, Compass side) {
    const Door door = room_door(room, side);
    return world_position(room,
                          &(SceneObject){.position = {door.centre[0], door.centre[1], door.z}});
}

/* Rooms are laid out this far apart, so that none hides the next and each has its own arches. */
#define CASTLE_PITCH 176.0F

/* The middle of a room's floor on the map's grid, about the middle of that. All floors are level,
 * since the heights of the doors do not agree round the castle. */
static inline vec3s castle_place(const MapLayout *layout, uint8_t id) {
    const float middle = (float)(layout->side - 1) / 2;
    return v3(((float)layout->cells[id][0] - middle) * CASTLE_PITCH,
              ((float)layout->cells[id][1] - middle) * CASTLE_PITCH, 0);
}

static inline vec3s compass_vector(Compass point) {
    return v3((float)compass_step(point, 0), (float)compass_step(point, 1), 0);
}

/* The unit vector at a bearing anticlockwise from east and an elevation, in radians. */
static inline vec3s way_at(float bearing, float elevation) {
    return v3(cosf(bearing) * cosf(elevation), sinf(bearing) * cosf(elevation), sinf(elevation));
}

/* In radians, anticlockwise from east. */
static inline float compass_angle(Compass point) {
    return (float)point * GLM_PI_2f;
}

/* From one angle towards another, the short way round. */
static inline float blend_angle(float from, float to, float amount) {
    return from + remainderf(to - from, 2 * GLM_PIf) * amount;
}

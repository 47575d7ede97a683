/* The cameras. No GL. */
#pragma once

#include "render3d/room/plan.h"

typedef enum {
    CAMERA_ROOM,
    CAMERA_ORIGINAL,
    CAMERA_TOP,
    CAMERA_SIDE,
    CAMERA_CHASE,
    CAMERA_FIRST_PERSON,
    CAMERA_CASTLE, /* the others show one room */
    CAMERA_COUNT
} CameraKind;

/* Ends in nullptr. */
extern const char *const camera_names[CAMERA_COUNT + 1];

/* What the user has chosen. */
typedef struct {
    CameraKind kind;
    float yaw;   /* degrees anticlockwise round the room from the camera's usual place */
    float pitch; /* degrees above level */
    float zoom;
    float heading; /* the way that a following camera takes the player to face, in radians */
    vec2s over;    /* the place on the map that the castle camera looks at; see castle_place */
} View;

/* Where a camera is and how it sees, in terms that can be blended. */
typedef struct {
    vec3s target;
    float bearing, elevation, distance; /* of the eye from there; radians */
    float half_height;                  /* of the picture, at the target */
    vec2s centre;      /* how far the picture is slid, in half heights and widths */
    float perspective; /* 1 for true perspective, and 0 for none */
    float near, far;
    float cutting, cut_margin, arch_fading; /* what it does to the walls that are in its way */
} Shot;

typedef struct {
    mat4s to_clip;
    vec3s eye;
    float
        in_front[COMPASS_POINTS]; /* 1 for a wall between the eye and the room; changes smoothly */
    float cut[COMPASS_POINTS];    /* the same, or 1 for all from overhead */
    float wall_heights[COMPASS_POINTS];
    float arch_opacity[COMPASS_POINTS];
} Camera;

/* That camera in its usual place. */
View view_default(CameraKind kind);

/* Turns it, keeping it above the floor. In first person, this looks around. */
void view_orbit(View *view, float yaw, float pitch);
void view_zoom(View *view, float factor);

/* Whether it turns with the player: chase and first person. */
bool view_follows(const View *view);

/* From the target to the eye, in radians anticlockwise from east. */
float view_bearing(const View *view);

/* `aspect` is width over height. */
Shot shot_for(const View *view, const RoomPlan *plan, vec3s player, float aspect);

/* Of the castle camera, in the map's space. */
Shot shot_of_castle(const View *view, float aspect);

/* Moves and zooms the castle camera to take in the rooms that have a bit set, the lowest first. */
void view_fit_castle(View *view, const MapLayout *layout, const uint8_t rooms[VISITED_BYTES],
                     float aspect);

Shot shot_blend(const Shot *from, const Shot *to, float amount);
Camera camera_for(const Shot *shot, const RoomPlan *plan, float aspect);

/* The camera for a view's own shot. */
Camera camera_aim(const View *view, const RoomPlan *plan, vec3s player, float aspect);

/* A view matrix from `distance` away, at a bearing and elevation in radians. Sets the eye. */
mat4s camera_look(vec3s target, float bearing, float elevation, float distance, vec3s *eye);

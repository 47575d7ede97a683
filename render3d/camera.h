/* The cameras. No GL. */
#pragma once

#include "render3d/room/plan.h"

typedef enum {
    CAMERA_ROOM,
    CAMERA_ORIGINAL,
    CAMERA_TOP,
    CAMERA_SIDE,
    CAMERA_CHASE,
    CAMERA_COUNT
} CameraKind;

/* Ends in NULL. */
extern const char *const camera_names[CAMERA_COUNT + 1];

/* What the user has chosen. */
typedef struct {
    CameraKind kind;
    float yaw;   /* degrees anticlockwise round the room from the camera's usual place */
    float pitch; /* degrees above level */
    float zoom;
    float heading; /* the way that the chase camera takes the player to face, in radians */
} View;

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

/* Turns it, keeping it above the floor. */
void view_orbit(View *view, float yaw, float pitch);
void view_zoom(View *view, float factor);

/* `aspect` is width over height. */
Camera camera_aim(const View *view, const RoomPlan *plan, vec3s player, float aspect);

/* A view matrix from `distance` away, at a bearing and elevation in radians. Sets the eye. */
mat4s camera_look(vec3s target, float bearing, float elevation, float distance, vec3s *eye);

/* What stands where at a moment between two ticks. No GL. */
#pragma once

#include "render3d/model/model.h"

enum { ACTOR_POSES = 6 };

typedef struct {
    const SceneObject *object; /* as it is at the later tick */
    vec3s position;
    float heading; /* radians, anticlockwise from east */
    PoseMix poses[ACTOR_POSES];
} Actor;

/* The object in `slot` when `blend` (0 to 1) of the way from `before` to `now`. */
Actor actor_between(const Scene *before, const Scene *now, int slot, float blend);

/* Turned and posed just as its sprite shows it. */
Actor actor_as_drawn(const SceneObject *object, vec3s position);

/* The same, and in its model's `classic` pose, which puts it under a sprite that the game draws
 * away from its box. */
Actor actor_on_sprite(const SceneObject *object, vec3s position);

/* Gives the transform of each joint. Where the game mirrors a sprite, the model is mirrored too:
 * by its pose if it is symmetric, so that it can turn smoothly, and otherwise by reflection. */
void actor_pose(const Actor *actor, const Model *model, double seconds,
                mat4s joints[MODEL_MAX_JOINTS]);

/* What stands where at a moment between two ticks. No GL. */
#pragma once

#include "render3d/model/model.h"

enum { ACTOR_POSES = 4 };

typedef struct {
    const SceneObject *object; /* as it is at the later tick */
    vec3s position;
    float heading; /* radians, anticlockwise from east */
    PoseMix poses[ACTOR_POSES];
} Actor;

/* The object in `slot` when `blend` (0 to 1) of the way from `before` to `now`. */
Actor actor_between(const Scene *before, const Scene *now, int slot, float blend);

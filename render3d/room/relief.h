/* A wall sprite as solid stones or stems, whose faces lie in the plane that the game draws. */
#pragma once

#include "render3d/model/model.h"
#include "render3d/quality.h"
#include "render3d/room/plan.h"
#include "scene/sprite.h"

typedef struct {
    const SceneObject *object;
    const Sprite *sprite;
    const RoomStyle *style;
    Quality quality;
    bool whole; /* one piece for each part of the mask, with its black, to wear the pixels */
} ReliefOrder;

/* It is already turned, and stands about the object's position. */
Model *relief_make(const ReliefOrder *order);

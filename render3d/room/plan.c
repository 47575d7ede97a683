#include "render3d/room/plan.h"

#include <string.h>

static const float kerb_height = 2.5F;

const RoomStyle room_styles[ROOM_STYLES] = {
    {
        .kind = "wall",
        .floor = {pattern_flagstones, 0xA6A2A2, 0.30F},
        .wall = {pattern_masonry, 0x96929E, 0.55F},
        .patch = {NULL, 0xFFFAF2, 0.70F},
        .height = 88,
        .lintels = true,
    },
    {
        .kind = "forest-wall",
        .floor = {pattern_earth, 0x94946C, 0.35F},
        .wall = {pattern_thicket, 0x748064, 0.45F},
        .patch = {NULL, 0xE8D0AC, 0.55F},
        .height = 48,
    },
};

static int style_for(const char *kind) {
    int style = ROOM_STYLES - 1;
    while (style > 0 && strcmp(room_styles[style].kind, kind) != 0) {
        style--;
    }
    return style;
}

RoomPlan room_plan(const Room *room) {
    RoomPlan plan = {.half_size = {room->half_size[0], room->half_size[1]}};
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const int across = side % 2; /* the axis that passes through this wall */
        const Door door = room_door(room, side);
        /* The game has its south and west doors a unit further out than the others. */
        plan.walls[side].face =
            plan.half_size[across] + (side == WEST || side == SOUTH ? 1.0F : 0.0F);
        if (door.present) {
            plan.walls[side].has_door = true;
            plan.walls[side].door_centre = (float)(door.centre[!across] - ROOM_CENTRE);
            plan.walls[side].door_sill = (float)(door.z - room->floor) * HEIGHT_SCALE;
        }
    }
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (object->graphic && object->role == ROLE_WALL) {
            plan.style = style_for(object->kind);
        }
    }
    plan.height = room_styles[plan.style].height * HEIGHT_SCALE;
    return plan;
}

float room_plan_outside(const RoomPlan *plan, Compass side, vec3s point) {
    return glms_vec3_dot(point, compass_vector(side)) - plan->walls[side].face;
}

void room_plan_heights(const RoomPlan *plan, vec3s eye, vec3s target, float margin,
                       float heights[COMPASS_POINTS]) {
    const float distance = glms_vec3_distance(eye, target);
    const float overhead = glm_smoothstep(0.92F, 0.98F, (eye.z - target.z) / distance);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        /* The cut begins just before the eye passes the wall, and takes a few degrees of orbit. */
        const float outside = room_plan_outside(plan, side, eye) + margin;
        const float cut = glm_smoothstep(-0.04F * distance - 5, 0.08F * distance - 7, outside);
        heights[side] = glm_lerp(plan->height, kerb_height, fmaxf(cut, overhead));
    }
}

#include "render3d/room/plan.h"

#include "render3d/noise.h"

#include <glib.h>

/* In game units. */
enum { COURSE = 8, HALF_DOOR = 20 };

static bool is_patch(const SceneObject *object) {
    return object->graphic && object->role == ROLE_WALL;
}

int room_style_of(const Room *room) {
    int slot = SCENE_SLOTS - 1;
    while (slot > 0 && !is_patch(&room->objects[slot])) {
        slot--;
    }
    return is_patch(&room->objects[slot]) ? room_style_for(room->objects[slot].kind) : 0;
}

/* That of its own patches, or else of those that face it, or else the room's. */
static int wall_style(const RoomPlan *plan, const Room *room, Compass side) {
    int style = plan->style;
    for (const SceneObject *patch = room->objects; patch < room->objects + SCENE_SLOTS; patch++) {
        if (is_patch(patch) && object_side(patch) == side) {
            return room_style_for(patch->kind);
        }
        if (is_patch(patch) && object_side(patch) % 2 == side % 2) {
            style = room_style_for(patch->kind);
        }
    }
    return style;
}

static int bay_at(float along) {
    return CLAMP((int)floorf(along / BAY_WIDTH) + WALL_BAYS / 2, 0, WALL_BAYS - 1);
}

/* To the top of a course that is at least `height` game units up, with steps down to each side. */
static void raise_bays(WallPlan *wall, float centre, float half_width, float height) {
    for (int bay = 0; bay < WALL_BAYS; bay++) {
        const int aside =
            MAX(MAX(bay_at(centre - half_width) - bay, bay - bay_at(centre + half_width)), 0);
        const float courses = ceilf(height / COURSE) - (float)(2 * aside);
        wall->tops[bay] = fmaxf(wall->tops[bay], courses * COURSE * HEIGHT_SCALE);
    }
}

static void plan_wall(RoomPlan *plan, const Room *room, Compass side) {
    WallPlan *wall = &plan->walls[side];
    const int across = side % 2; /* the axis that passes through this wall */
    const Door door = room_door(room, side);
    wall->style = wall_style(plan, room, side);
    const RoomStyle *style = room_plan_style(plan, side);
    /* The game has its south and west doors a unit further out than the others. */
    wall->face =
        plan->half_size[across] + (side == WEST || side == SOUTH ? 1.0F : 0.0F) + RELIEF_DEPTH;
    for (int bay = 0; bay < WALL_BAYS; bay++) {
        const float crumbled = floorf(2.4F * style->decay * noise_at(plan->seed, (int)side, bay));
        wall->tops[bay] = (style->height + COURSE * (1 - crumbled)) * HEIGHT_SCALE;
    }
    if (door.present) {
        wall->has_door = true;
        wall->door_centre = (float)(door.centre[!across] - ROOM_CENTRE);
        wall->door_sill = (float)(door.z - room->floor) * HEIGHT_SCALE;
        raise_bays(wall, wall->door_centre, HALF_DOOR,
                   (float)(door.z - room->floor) + style->over_door);
    }
    for (const SceneObject *patch = room->objects; patch < room->objects + SCENE_SLOTS; patch++) {
        if (is_patch(patch) && object_side(patch) == side) {
            wall->has_patches = true;
            raise_bays(wall, (float)(patch->position[!across] - ROOM_CENTRE),
                       (float)patch->size[!across] - 0.5F,
                       (float)(patch->position[2] - room->floor + patch->size[2]));
        }
    }
    plan->height = fmaxf(plan->height, style->canopy * HEIGHT_SCALE);
    for (int bay = 0; bay < WALL_BAYS; bay++) {
        plan->height = fmaxf(plan->height, wall->tops[bay]);
    }
}

RoomPlan room_plan(const Room *room) {
    RoomPlan plan = {.style = room_style_of(room),
                     .seed = room->id,
                     .half_size = {room->half_size[0], room->half_size[1]}};
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        plan_wall(&plan, room, side);
    }
    return plan;
}

vec3s room_plan_place(const RoomPlan *plan, Compass side, float along, float out, float z) {
    return glms_vec3_muladds(compass_vector(side), plan->walls[side].face + out,
                             side % 2 ? v3(along, 0, z) : v3(0, along, z));
}

void room_plan_span(const RoomPlan *plan, Compass side, float span[2]) {
    span[0] = -plan->walls[side % 2 ? WEST : SOUTH].face;
    span[1] = plan->walls[side % 2 ? EAST : NORTH].face;
}

float room_plan_masonry_top(const RoomPlan *plan, Compass side, float along) {
    /* The little that lies past the room's own edge belongs to the last bay. */
    const float edge = plan->half_size[side % 2 ? 0 : 1] - 1;
    return plan->walls[side].tops[bay_at(glm_clamp(along, -edge, edge))];
}

float room_plan_top(const RoomPlan *plan, Compass side, float along) {
    return fmaxf(room_plan_masonry_top(plan, side, along),
                 room_plan_style(plan, side)->canopy * HEIGHT_SCALE);
}

float room_plan_outside(const RoomPlan *plan, Compass side, vec3s point) {
    return glms_vec3_dot(point, compass_vector(side)) - plan->walls[side].face;
}

float room_plan_height(const RoomPlan *plan, float cut) {
    return cut < 1 ? glm_lerp(plan->height, KERB_HEIGHT, cut) : KERB_HEIGHT;
}

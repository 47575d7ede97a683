#include "scene/scene.h"

const char *compass_name(Compass point) {
    static const char *const names[COMPASS_POINTS] = {"east", "north", "west", "south"};
    return names[point];
}

int compass_step(Compass point, int axis) {
    static const int steps[COMPASS_POINTS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[point][axis];
}

Compass object_side(const SceneObject *object) {
    /* A wall patch has no thickness, and its mirror flag does not always agree with its plane. An
     * arch post faces along its wall. */
    const bool along_y =
        object->role == ROLE_WALL ? object->size[0] == 0 : compass_step(object->facing, 0) == 0;
    if (along_y) {
        return object->position[0] < ROOM_CENTRE ? WEST : EAST;
    }
    return object->position[1] < ROOM_CENTRE ? SOUTH : NORTH;
}

Door room_door(const Room *room, Compass side) {
    Door door = {0};
    int posts = 0;
    int sum[2] = {0, 0};
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (object->graphic && object->role == ROLE_ARCH && object_side(object) == side) {
            posts++;
            sum[0] += object->position[0];
            sum[1] += object->position[1];
            door = (Door){true, {sum[0] / posts, sum[1] / posts}, object->position[2]};
        }
    }
    return door;
}

Compass compass_clockwise(int turns) {
    return (NORTH + COMPASS_POINTS - turns) % COMPASS_POINTS;
}

#include "scene/scene.h"

#include <glib.h>
#include <stdlib.h>

const char *const behaviour_names[BEHAVIOURS] = {"deadly", "pushable", "moving", "sinking",
                                                 "crumbling"};

const char *const event_names[EVENTS] = {"room-entered", "death",          "pick-up", "drop",
                                         "delivery",     "transformation", "victory"};

static const int gate_reach = 12; /* from the middle of its door */

const char *ink_name(uint8_t ink) {
    static const char *const names[8] = {"black", "blue", "red",    "magenta",
                                         "green", "cyan", "yellow", "white"};
    return names[ink & 7];
}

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
    Door door = {};
    int posts = 0;
    int sum[2] = {0, 0};
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (object->graphic && object->role == ROLE_ARCH && object_side(object) == side) {
            posts++;
            sum[0] += object->position[0];
            sum[1] += object->position[1];
            door = (Door){true, {sum[0] / posts, sum[1] / posts}, object->position[2], false};
        }
    }
    for (const SceneObject *gate = room->objects;
         door.present && gate < room->objects + SCENE_SLOTS; gate++) {
        door.barred |= gate->gate && abs(gate->position[0] - door.centre[0]) < gate_reach &&
                       abs(gate->position[1] - door.centre[1]) < gate_reach;
    }
    return door;
}

Compass compass_opposite(Compass point) {
    return (point + 2) % COMPASS_POINTS;
}

Compass compass_clockwise(int turns) {
    return (NORTH + COMPASS_POINTS - turns) % COMPASS_POINTS;
}

Specimen room_specimen(const Room *room, int slot) {
    const SceneObject *object = &room->objects[slot];
    const bool has_part = slot + 1 < SCENE_SLOTS && object[1].role == ROLE_PART;
    return (Specimen){*object, has_part ? object[1] : (SceneObject){}};
}

bool object_is_solid(const SceneObject *object) {
    return object->graphic && (object->role == ROLE_THING || object->role == ROLE_FIGURE);
}

bool objects_overlap(const SceneObject *a, const SceneObject *b) {
    return abs(a->position[0] - b->position[0]) < a->size[0] + b->size[0] &&
           abs(a->position[1] - b->position[1]) < a->size[1] + b->size[1];
}

int room_ground_below(const Room *room, int slot) {
    const SceneObject *object = &room->objects[slot];
    int ground = room->floor;
    for (const SceneObject *other = room->objects; other < room->objects + SCENE_SLOTS; other++) {
        const int top = other->position[2] + other->size[2];
        if (object_is_solid(other) && other != object && top <= object->position[2] &&
            top > ground && objects_overlap(object, other)) {
            ground = top;
        }
    }
    return ground;
}

StatusPanel status_counter(PanelCorner corner, const char *icon, const char *format, ...) {
    StatusPanel panel = {.corner = corner, .icon = icon};
    va_list values;
    va_start(values, format);
    g_vsnprintf(panel.text, sizeof panel.text, format, values);
    va_end(values);
    return panel;
}

bool room_set_has(const uint8_t set[VISITED_BYTES], uint8_t id) {
    return set[id / 8] >> id % 8 & 1;
}

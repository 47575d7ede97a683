#include "render3d/picking.h"

static const float slack = 0.5F; /* so that a wall's patch, which has no thickness, can be hit */

/* How far from `from` to `to` the line first meets the box, from 0 to 1; INFINITY if it starts
 * inside it, as in first person, or misses. */
static float entry_into(vec3s low, vec3s high, vec3s from, vec3s to) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s first = glms_vec3_div(glms_vec3_sub(low, from), along);
    const vec3s second = glms_vec3_div(glms_vec3_sub(high, from), along);
    const float enters = glms_vec3_max(glms_vec3_minv(first, second));
    return enters > 0 && enters <= glms_vec3_min(glms_vec3_maxv(first, second)) ? enters : INFINITY;
}

int pick_object(const Room *room, const Shot *shot, vec2s size, vec2s pixel) {
    const RoomPlan plan = room_plan(room);
    const Camera camera = camera_for(shot, &plan, size.x / size.y);
    const vec4s viewport = {{0, 0, size.x, size.y}};
    const vec3s from = glms_unproject(v3(pixel.x, size.y - pixel.y, 0), camera.to_clip, viewport);
    const vec3s to = glms_unproject(v3(pixel.x, size.y - pixel.y, 1), camera.to_clip, viewport);
    int picked = -1;
    float nearest = INFINITY;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        const bool cut_down = object->role == ROLE_WALL && camera.cut[object_side(object)] > 0.5F;
        const vec3s at = world_position(room, object);
        const vec3s reach = glms_vec3_adds(
            from_game_units(v3(object->size[0], object->size[1], object->size[2])), slack);
        const float entry = entry_into(v3(at.x - reach.x, at.y - reach.y, at.z),
                                       glms_vec3_add(at, reach), from, to);
        if (object->graphic && object->role != ROLE_PART && !cut_down && entry < nearest) {
            nearest = entry;
            picked = slot;
        }
    }
    return picked;
}

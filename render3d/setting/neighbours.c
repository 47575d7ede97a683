#include "render3d/setting/neighbours.h"

#include <string.h>

static const float clearness = 0.56F, threshold_reach = 52;
static const float haze_reaches[QUALITY_COUNT] = {[QUALITY_HIGH] = 210, [QUALITY_FAST] = 170};

/* Of that reach, how far anything can be told from the backdrop, and how far objects are drawn. */
static const float seen_share = 0.88F;
static const float solid_shares[QUALITY_COUNT] = {[QUALITY_HIGH] = 0.8F, [QUALITY_FAST] = 0.5F};

/* On the eye's side of the room, whatever is tall enough to stand in front of it shrinks away. */
static void add_objects(Stage *stage, const Room *beyond, Compass shared, float in_front) {
    const vec3s door = door_place(beyond, shared);
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const Specimen specimen = room_specimen(beyond, slot);
        const SceneObject *object = &specimen.object;
        if (!stage_shows(stage, object) ||
            (object->role == ROLE_ARCH &&
             (object_side(object) == shared || stage->quality == QUALITY_FAST))) {
            continue;
        }
        const vec3s at = world_position(beyond, object);
        const float top = at.z - door.z + (float)object->size[2] * HEIGHT_SCALE;
        const float inside = glms_vec3_dot(glms_vec3_sub(door, at), compass_vector(shared));
        const float size = top > fminf(0.75F * inside, 26) ? 1 - in_front : 1;
        if (size == 0) {
            continue;
        }
        const Actor actor = actor_as_drawn(object, v3(0, 0, 0));
        for (guint added =
                 stage_add_object(stage, &actor, &specimen, PROP_DISTANT, beyond->ink, slot);
             added > 0; added--) {
            prop_transform(stage_prop(stage, stage->props->len - added),
                           glms_scale_uni(glms_translate_make(at), size));
        }
    }
}

static float distance_to(const Prop *prop, vec3s point) {
    vec3s box[2];
    glms_aabb_transform((vec3s *)prop->loaded->bounds, prop->joints[0], box);
    return glms_vec3_distance(point, glms_vec3_minv(glms_vec3_maxv(point, box[0]), box[1]));
}

/* Puts the props from `first` on, which were added in the neighbour's own space, beyond the door.
 */
static void set_in_haze(Stage *stage, guint first, vec3s offset, vec4s haze, float reach) {
    for (guint i = first; i < stage->props->len; i++) {
        Prop *prop = stage_prop(stage, i);
        prop_transform(prop, glms_translate_make(offset));
        prop->kind = PROP_DISTANT;
        prop->haze = haze;
        prop->haze_reach = reach;
        if (prop->loaded->model->mesh.indices->len == 0 ||
            distance_to(prop, glms_vec3(haze)) >
                (prop->specimen.object.graphic ? solid_shares[stage->quality] : seen_share) *
                    reach) {
            prop->opacity = 0;
        }
    }
}

static void add_room(Shell *shell, Stage *stage, const Camera *camera, Compass side,
                     const Room *beyond) {
    const Compass shared = compass_opposite(side);
    const RoomPlan plan = room_plan(beyond);
    float heights[COMPASS_POINTS];
    for (Compass wall = 0; wall < COMPASS_POINTS; wall++) {
        const float cut = fmaxf(camera->cut[wall], camera->cut[side]);
        heights[wall] = wall == shared ? 0 : room_plan_height(&plan, cut); /* that one is ours */
    }
    add_objects(stage, beyond, shared, camera->in_front[side]);
    if (stage->quality == QUALITY_HIGH) {
        shell_add_patches(stage, &plan, beyond, heights);
        shell_add(shell, stage, &plan, beyond, heights);
    } else {
        shell_add_paving(shell, stage, &plan, beyond->ink, door_place(beyond, shared),
                         seen_share * haze_reaches[QUALITY_FAST]);
    }
}

void neighbour_add(Shell *shell, Stage *stage, const Camera *camera, const Room *room, Compass side,
                   const Room *beyond) {
    const Compass shared = compass_opposite(side);
    const bool known = beyond && room_door(beyond, shared).present;
    const vec3s door = door_place(room, side);
    const vec3s far_door = known ? door_place(beyond, shared) : v3(-door.x, -door.y, 0);
    const vec3s offset = glms_vec3_sub(door, far_door);
    const float overhead = offset.z > 1 ? camera->in_front[side] : 0; /* it would hide the room */
    /* From afar, the room looks best alone. */
    const float near = known ? 1 : glm_smoothstep(280, 200, glms_vec3_distance(camera->eye, door));
    const float clear = clearness * near * (1 - overhead);
    if (!room_door(room, side).present || clear == 0) {
        return;
    }
    const guint first = stage->props->len;
    if (known) {
        add_room(shell, stage, camera, side, beyond);
    } else {
        RoomPlan blank = room_plan(room);
        memset(blank.walls, 0, sizeof blank.walls);
        shell_add_paving(shell, stage, &blank, room->ink, far_door, threshold_reach);
    }
    set_in_haze(stage, first, offset, glms_vec4(door, clear),
                known ? haze_reaches[stage->quality] : threshold_reach);
}

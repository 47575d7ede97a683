#include "render3d/model/actors.h"

enum { ACTION, GESTURE, FLIGHT, LAYERS };
static_assert(ACTOR_POSES == 2 * LAYERS);

static const float flight_share = 0.8F; /* the legs go on walking a little, as the game's do */

static void set_poses(PoseMix poses[LAYERS], const SceneObject *object, float weight,
                      bool as_sprites) {
    const float flying = object->flight && !as_sprites ? flight_share : 0;
    poses[ACTION] =
        (PoseMix){.name = object->action, .frame = object->frame, .weight = weight * (1 - flying)};
    poses[GESTURE] = (PoseMix){.name = object->gesture, .weight = weight};
    poses[FLIGHT] =
        (PoseMix){.name = "jump", .frame = object->flight < 0, .weight = weight * flying};
    for (int layer = 0; layer < LAYERS; layer++) {
        poses[layer].mirrored = object->mirrored;
        poses[layer].from_behind = object->from_behind;
    }
}

static float heading_of(const SceneObject *object, bool as_sprites) {
    const float drawn_askew = object->diagonal ? GLM_PI_4f : 0;
    return compass_angle(object->drawn_facing) +
           (as_sprites ? drawn_askew : -glm_rad(object->turn_lag));
}

Actor actor_between(const Scene *before, const Scene *now, int slot, float blend) {
    const SceneObject *to = &now->room.objects[slot];
    const Room *earlier = to->jumped ? &now->room : &before->room;
    const SceneObject *from = &earlier->objects[slot];
    Actor actor = {
        .object = to,
        .position =
            glms_vec3_lerp(world_position(earlier, from), world_position(&now->room, to), blend),
        .heading = blend_angle(heading_of(from, false), heading_of(to, false), blend),
    };
    set_poses(actor.poses, from, 1 - blend, false);
    set_poses(actor.poses + LAYERS, to, blend, false);
    return actor;
}

Actor actor_as_drawn(const SceneObject *object, vec3s position) {
    Actor actor = {.object = object, .position = position, .heading = heading_of(object, true)};
    set_poses(actor.poses, object, 1, true);
    return actor;
}

Actor actor_on_sprite(const SceneObject *object, vec3s position) {
    Actor actor = actor_as_drawn(object, position);
    const int diagonal_frame = 2 + (int)object->drawn_facing % 2; /* side on, then face on */
    actor.poses[LAYERS] = (PoseMix){.name = "classic",
                                    .frame = object->diagonal ? diagonal_frame : object->mirrored,
                                    .weight = 1,
                                    .mirrored = object->mirrored,
                                    .from_behind = object->from_behind};
    return actor;
}

void actor_pose(const Actor *actor, const Model *model, double seconds,
                mat4s joints[MODEL_MAX_JOINTS]) {
    Actor own = *actor;
    mat4s placement = glms_translate_make(actor->position);
    if (model->symmetric) {
        placement = glms_rotate_z(placement, actor->heading);
    } else {
        /* A reflection cannot be blended, so neither is the turn that comes with it. */
        placement = glms_rotate_z(placement, compass_angle(actor->object->drawn_facing));
        placement = glms_scale(placement, v3(1, actor->object->mirrored ? -1 : 1, 1));
        for (int i = 0; i < ACTOR_POSES; i++) {
            own.poses[i].mirrored = false;
        }
    }
    model_pose(model, placement, own.poses, ACTOR_POSES, seconds, joints);
}

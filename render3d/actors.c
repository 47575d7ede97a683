#include "render3d/actors.h"

Actor actor_between(const Scene *before, const Scene *now, int slot, float blend) {
    const SceneObject *to = &now->room.objects[slot];
    const Room *earlier = to->jumped ? &now->room : &before->room;
    const SceneObject *from = &earlier->objects[slot];
    return (Actor){
        .object = to,
        .position =
            glms_vec3_lerp(world_position(earlier, from), world_position(&now->room, to), blend),
        .heading = blend_angle(compass_angle(from->facing), compass_angle(to->facing), blend),
        .poses = {{from->action, from->frame, 1 - blend},
                  {to->action, to->frame, blend},
                  {from->gesture, 0, 1 - blend},
                  {to->gesture, 0, blend}},
    };
}

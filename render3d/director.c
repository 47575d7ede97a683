#include "render3d/director.h"

#include "render3d/model/actors.h"

static const double glide_seconds = 0.4;
static const double fade_seconds = 0.3;
static const float longest_step = 40; /* further than this in a frame, he has been put there */
static const float door_reach = 24;
static const float landing_stoop = 22;

void director_glide(Director *director) {
    director->change_due = true;
}

void director_cut(Director *director) {
    director->has_shown = false;
}

/* If he has gone through a door, moves what was last shown into the new room's space. */
static bool carry_through_door(Director *director, const Room *room, vec3s player) {
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const Compass facing = compass_opposite(side);
        const vec3s left_by = door_place(&director->room, side);
        const vec3s came_by = door_place(room, facing);
        if (room_door(&director->room, side).present && room_door(room, facing).present &&
            glms_vec3_distance(director->player, left_by) < door_reach &&
            glms_vec3_distance(player, came_by) < door_reach) {
            director->shown.target =
                glms_vec3_add(director->shown.target, glms_vec3_sub(came_by, left_by));
            return true;
        }
    }
    return false;
}

static float approach(double elapsed, double lag) {
    return 1 - (float)exp(-elapsed / lag);
}

static void follow(Director *director, const SceneObject *player, double elapsed, bool at_once) {
    const bool own_eyes = director->view.kind == CAMERA_FIRST_PERSON;
    director->view.heading = blend_angle(director->view.heading, compass_angle(player->facing),
                                         at_once ? 1 : approach(elapsed, own_eyes ? 0.09 : 0.16));
    director->stoop =
        glm_lerp(director->stoop, own_eyes && player->flight && !at_once ? landing_stoop : 0,
                 approach(elapsed, 0.18));
}

float director_frame(Director *director, Frame *frame, double now) {
    const Room *room = &frame->now->room;
    const Actor player = actor_between(frame->before, frame->now, SCENE_PLAYER_SLOT, frame->blend);
    const bool new_room = room->id != director->room.id;
    const bool through_door =
        director->has_shown && new_room && carry_through_door(director, room, player.position);
    const bool put_there = glms_vec3_distance(player.position, director->player) > longest_step;
    const bool broken =
        !director->has_shown ||
        (!through_door && (new_room || (put_there && view_follows(&director->view))));
    if (broken || ((through_door || director->change_due) && frame->aids.calm)) {
        director->fade_ends = now + fade_seconds;
        director->glide_ends = now;
    } else if (through_door || director->change_due) {
        director->from = director->shown;
        director->glide_ends = now + glide_seconds;
    }
    follow(director, player.object, now - director->last_time, broken || frame->aids.calm);

    frame->view = director->view;
    frame->view.pitch = fminf(frame->view.pitch + director->stoop, 90);
    const RoomPlan plan = room_plan(room);
    const Shot goal =
        shot_for(&frame->view, &plan, player.position, (float)frame->width / (float)frame->height);
    const float glided =
        glm_smoothstep(1, 0, (float)((director->glide_ends - now) / glide_seconds));
    director->shown = glided < 1 ? shot_blend(&director->from, &goal, glided) : goal;
    frame->shot = &director->shown;
    director->room = *room;
    director->player = player.position;
    director->has_shown = true;
    director->change_due = false;
    director->last_time = now;
    return glm_smoothstep(0, 1, (float)((director->fade_ends - now) / fade_seconds));
}

bool director_is_busy(const Director *director) {
    return director->last_time < fmax(director->glide_ends, director->fade_ends);
}

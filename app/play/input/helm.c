#include "app/play/input/helm.h"

#include "hook/pilot.h"

static const double tap_seconds = 0.16; /* an unhurried tap lasts up to 0.15 */
static const double turn_repeat_seconds = 0.45;
static const float firm_stick = 0.45F, slack_stick = 0.3F;

/* In degrees. */
static const float diagonal_bias = 4; /* settles which of two ways is Up */
static const float hysteresis = 12;
static const float stick_drift = 25; /* this far, it is still held the way that it was */

/* The way that the camera looks over the floor, turned a little to the side that Up prefers. */
static float forward_of(const Helm *helm, const View *view) {
    return view_bearing(view) + GLM_PIf +
           glm_rad(helm->up_is_left ? diagonal_bias : -diagonal_bias);
}

static Compass heading_for(const Helm *helm, Action way) {
    const long up = lroundf(remainderf(forward_of(helm, &helm->view), 2 * GLM_PIf) / GLM_PI_2f);
    return (Compass)((up - (long)way + 2 * (long)COMPASS_POINTS) % COMPASS_POINTS);
}

static void begin_push(Helm *helm, const Game *game, int index, int heading, int turn) {
    helm->pushes[index] = (Push){true, heading, turn, helm->now, ++helm->push_count};
    if (turn) {
        steering_tap_turn(&helm->steering, game, turn);
    } else {
        steering_tap_heading(&helm->steering, game, heading);
    }
}

static void push_way(Helm *helm, const Game *game, Action way, bool steers) {
    static const int turns[4] = {[ACTION_RIGHT] = -1, [ACTION_DOWN] = 2, [ACTION_LEFT] = 1};
    if (steers) {
        begin_push(helm, game, (int)way, way == ACTION_UP ? HEADING_AHEAD : NO_HEADING, turns[way]);
    } else {
        begin_push(helm, game, (int)way, (int)heading_for(helm, way), 0);
    }
}

void helm_act(Helm *helm, const Game *game, Action action, bool pressed) {
    if (action == ACTION_JUMP) {
        helm->jump_held = pressed;
        if (pressed) {
            steering_tap_jump(&helm->steering);
        }
    } else if (action == ACTION_USE || action == ACTION_FIRE) {
        if (pressed) {
            (action == ACTION_USE ? steering_tap_use : steering_tap_fire)(&helm->steering);
        }
    } else if (pressed) {
        push_way(helm, game, action, view_follows(&helm->view));
    } else {
        helm->pushes[action].held = false;
    }
}

/* How far, in radians, a heading as it looks on the screen is from the way that the stick points.
 */
static float off_stick(const Helm *helm, Compass heading, float stick_angle) {
    const float left_of_forward = compass_angle(heading) - forward_of(helm, &helm->stick_view);
    const float foreshortening = sinf(glm_rad(fmaxf(helm->stick_view.pitch, 30)));
    const float on_screen = atan2f(cosf(left_of_forward) * foreshortening, -sinf(left_of_forward));
    return fabsf(remainderf(on_screen - stick_angle, 2 * GLM_PIf));
}

static void point_stick(Helm *helm, const Game *game, float angle) {
    const Push *push = &helm->pushes[STICK_PUSH];
    if (!push->held ||
        fabsf(remainderf(angle - helm->stick_angle, 2 * GLM_PIf)) > glm_rad(stick_drift)) {
        helm->stick_view = helm->view;
        helm->stick_angle = angle;
    }
    Compass nearest = 0;
    for (Compass heading = 1; heading < COMPASS_POINTS; heading++) {
        nearest =
            off_stick(helm, heading, angle) < off_stick(helm, nearest, angle) ? heading : nearest;
    }
    if (!push->held || off_stick(helm, nearest, angle) + 2 * glm_rad(hysteresis) <
                           off_stick(helm, (Compass)push->heading, angle)) {
        begin_push(helm, game, STICK_PUSH, (int)nearest, 0);
    }
}

void helm_stick(Helm *helm, const Game *game, vec2s stick, const bool down[4]) {
    const bool was_pointing = helm->pushes[STICK_PUSH].held;
    const bool pushed =
        glms_vec2_norm(stick) > (was_pointing || helm->stick_steers ? slack_stick : firm_stick);
    if (helm->stick_steers || (pushed && !was_pointing && view_follows(&helm->view))) {
        helm->stick_steers = pushed;
        for (Action way = ACTION_UP; way <= ACTION_LEFT; way++) {
            if (down[way] && !helm->pushes[way].held) {
                push_way(helm, game, way, true);
            }
            helm->pushes[way].held = down[way];
        }
    } else if (pushed) {
        point_stick(helm, game, atan2f(stick.y, stick.x));
    } else {
        helm->pushes[STICK_PUSH].held = false;
    }
}

void helm_release(Helm *helm) {
    *helm = (Helm){.view = helm->view, .now = helm->now, .up_is_left = helm->up_is_left};
}

/* Of two ways that are held, the later counts. A quarter turn that is held repeats. */
static Held what_is_held(Helm *helm, const Game *game) {
    const Push *latest = nullptr;
    for (Push *push = helm->pushes; push < helm->pushes + PUSHES; push++) {
        if (push->held && push->turn % 2 != 0 && helm->now - push->since > turn_repeat_seconds) {
            push->since = helm->now;
            steering_tap_turn(&helm->steering, game, push->turn);
        }
        latest =
            push->held && !push->turn && (!latest || push->order > latest->order) ? push : latest;
    }
    return (Held){latest ? latest->heading : NO_HEADING,
                  latest && helm->now - latest->since >= tap_seconds, helm->jump_held};
}

KeySet helm_keys(Helm *helm, const Game *game) {
    const KeySet passed = keyboard_keys(&helm->keyboard, game);
    helm->starting &= game->mode == GAME_ON_SCREEN && !game->starting;
    if (helm->starting) {
        return pilot_start_keys(game, game->spectrum.frames);
    }
    return game->mode == GAME_IN_ROOM
               ? passed | steering_keys(&helm->steering, game, what_is_held(helm, game))
               : passed;
}

#include "hook/steering.h"

/* A turn waits out a whole low jump. A late jump or step would be a surprise. */
enum { TURN_PATIENCE = 10, TAP_PATIENCE = 4 };

static Compass facing_of(const Game *game) {
    return game->scene.room.objects[SCENE_PLAYER_SLOT].facing;
}

static Compass goal_of(const Steering *steering, const Game *game) {
    return steering->goal_ticks > 0 ? steering->goal : facing_of(game);
}

static void aim(Steering *steering, Compass goal) {
    steering->goal = goal;
    steering->goal_ticks = TURN_PATIENCE;
}

void steering_tap_heading(Steering *steering, const Game *game, int heading) {
    const Compass goal = goal_of(steering, game);
    const bool same_way = heading == HEADING_AHEAD || heading == (int)goal;
    steering->step_ticks = same_way ? TAP_PATIENCE : 0;
    aim(steering, same_way ? goal : (Compass)heading);
}

void steering_tap_turn(Steering *steering, const Game *game, int quarters) {
    aim(steering,
        (Compass)(((int)goal_of(steering, game) + quarters + COMPASS_POINTS) % COMPASS_POINTS));
}

void steering_tap_jump(Steering *steering) {
    steering->jump_ticks = TAP_PATIENCE;
}

/* The key is let go, or the last tap's being taken would be mistaken for this one's. */
void steering_tap_use(Steering *steering) {
    steering->use = (LatchedTap){.ticks = TAP_PATIENCE};
}

void steering_tap_fire(Steering *steering) {
    steering->fire = (LatchedTap){.ticks = TAP_PATIENCE};
}

static void count_down(int *ticks, bool done) {
    *ticks = done ? 0 : MAX(*ticks - 1, 0);
}

/* The game latches the key when it takes it, and wants it let go before the next. */
static bool decide_press(LatchedTap *tap, bool latched, bool waits) {
    const bool taken = tap->down && latched;
    tap->down = tap->ticks > 0 && !latched && !waits;
    if (taken || !waits) {
        count_down(&tap->ticks, taken);
    }
    return tap->down;
}

KeySet steering_keys(Steering *steering, const Game *game, Held held) {
    const Footing footing = game->profile->read_footing(game->spectrum.memory);
    const bool pushed = held.heading != NO_HEADING;
    if (pushed && held.heading != HEADING_AHEAD) {
        aim(steering, (Compass)held.heading);
    }
    const int quarters =
        ((int)goal_of(steering, game) - (int)facing_of(game) + COMPASS_POINTS) % COMPASS_POINTS;
    steering->walking = pushed && (steering->walking || held.firmly || steering->step_ticks > 0);
    const bool wants_step = steering->walking || steering->step_ticks > 0;

    Move move = {.use = decide_press(&steering->use, footing.use_latched, footing.turning)};
    if (quarters != 0 && footing.can_turn) {
        const bool moves_off = wants_step || steering->jump_ticks > 0;
        move.turn = quarters == 1 && (moves_off || !footing.left_turn_steps) ? 1 : -1;
    }
    const bool faces_goal =
        (quarters - (footing.turns_slowly ? 0 : move.turn)) % COMPASS_POINTS == 0;
    const bool leaps = steering->jump_ticks > 0 && faces_goal && footing.can_jump;
    steering->rising = leaps || (steering->rising && held.jump && footing.jumping);
    move.jump = steering->rising;
    move.forward = faces_goal && (footing.turning ? steering->walking : wants_step || leaps);
    move.fire =
        decide_press(&steering->fire, footing.fire_latched, !faces_goal && footing.can_jump);

    /* What waits only for the turn does not grow stale. */
    if (!footing.turning && (faces_goal || !footing.can_jump)) {
        count_down(&steering->jump_ticks, leaps);
        count_down(&steering->step_ticks, move.forward && footing.can_jump);
    }
    count_down(&steering->goal_ticks, faces_goal);
    return game->profile->keys_to_move(game->spectrum.memory, facing_of(game), move);
}

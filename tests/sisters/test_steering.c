/* Steering, on the running games, for each facing, turn and control method. */
#include "tests/sisters/sisters.h"

/* How far he is from the middle of the room, that way. */
static int gone(const Game *game, Compass way) {
    const uint8_t *at = player_in(game)->position;
    return (at[0] - ROOM_CENTRE) * compass_step(way, 0) +
           (at[1] - ROOM_CENTRE) * compass_step(way, 1);
}

typedef void Check(Game *game, Steering *steering, Compass to, int quarters);

static void for_every_case(const Sister *sister, Check *check) {
    g_autofree Game *start = start_in_the_open(sister);
    g_autofree Game *game = g_new(Game, 1);
    for (int turns = 0; turns < COMPASS_POINTS; turns++) {
        const Compass from = player_in(start)->facing;
        for (int i = 0; i < sister->methods * COMPASS_POINTS; i++) {
            const int quarters = i % COMPASS_POINTS;
            const Compass to = (from + quarters) % COMPASS_POINTS;
            *game = *start;
            game->spectrum.memory[sister->at_method] = 2 * (i / COMPASS_POINTS);
            check(game, &(Steering){}, to, quarters);
            cr_assert(player_in(game)->facing == to && gone(game, (to + 1) % COMPASS_POINTS) == 0,
                      "method %d, from %s to %s: he has strayed", i / COMPASS_POINTS,
                      compass_name(from), compass_name(to));
        }
        run_ticks(start, KEY_BIT(KEY_Z), 1);
        run_ticks(start, 0, 3);
        cr_assert_eq(player_in(start)->facing, (from + 1) % COMPASS_POINTS);
    }
}

static void check_walk(Game *game, Steering *steering, Compass to, int quarters) {
    const bool slow = game->profile->read_footing(game->spectrum.memory).turns_slowly;
    steering_tap_heading(steering, game, (int)to);
    steer_for(game, steering, (Held){(int)to, .firmly = true}, 8);
    const int idle_ticks = slow ? (int[]){0, 3, 6, 3}[quarters] : quarters == 2 ? 3 : 0;
    cr_assert_eq(gone(game, to), 3 * (8 - idle_ticks), "%d quarters: %d", quarters, gone(game, to));
}

SisterTest(steering, walks_the_way_that_is_held_as_soon_as_the_game_allows) {
    for_every_case(sister, check_walk);
}

static void check_tap(Game *game, Steering *steering, Compass to, int quarters) {
    steering_tap_heading(steering, game, (int)to);
    steer_for(game, steering, quarters ? (Held){.heading = (int)to} : nothing_held, 1);
    steer_for(game, steering, nothing_held, 10);
    cr_assert_eq(gone(game, to), quarters ? 0 : 3, "%d quarters: %d", quarters, gone(game, to));
}

SisterTest(steering, a_tap_turns_without_a_step_or_else_takes_one_step) {
    for_every_case(sister, check_tap);
}

static void check_jump(Game *game, Steering *steering, Compass to, int quarters) {
    const int floor = game->scene.room.floor;
    int top = 0;
    int jumps = 0;
    steering_tap_heading(steering, game, (int)to);
    steering_tap_jump(steering);
    for (int tick = 0; tick < 26; tick++) {
        const bool grounded = player_in(game)->position[2] == floor;
        steer_for(game, steering, (Held){NO_HEADING, .jump = quarters % 2}, 1);
        top = MAX(top, player_in(game)->position[2] - floor);
        jumps += grounded && player_in(game)->position[2] > floor;
    }
    cr_assert(jumps == 1 && top == (quarters % 2 ? 28 : 16) && gone(game, to) > 20,
              "%d quarters: %d jumps, to %d", quarters, jumps, top);
}

SisterTest(steering, a_jump_waits_for_the_turn_is_low_or_high_and_happens_once) {
    for_every_case(sister, check_jump);
}

static void check_fire(Game *game, Steering *steering, Compass to, int quarters) {
    if (quarters) {
        steering_tap_heading(steering, game, (int)to);
    }
    steering_tap_fire(steering);
    steer_for(game, steering, nothing_held, 5);
    const SceneObject *bolts = &game->scene.room.objects[2];
    cr_assert(bolts[0].graphic && g_str_equal(bolts[0].kind, "bolt") && !bolts[1].graphic,
              "%d quarters", quarters);
    cr_assert_gt(
        bolts->velocity[0] * compass_step(to, 0) + bolts->velocity[1] * compass_step(to, 1), 0);
}

Test(steering, pentagram_a_tap_of_fire_waits_for_the_turn_and_sends_one_bolt_that_way) {
    for_every_case(&sister_pentagram, check_fire);
}

/* Each press of the key moves what he carries along by one place. */
SisterTest(steering, each_tap_of_pick_up_counts_once) {
    g_autofree Game *start = start_in_the_open(sister);
    for (int method = 0; method < sister->methods; method++) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        Steering steering = {};
        game->spectrum.memory[sister->at_method] = 2 * method;
        game->spectrum.memory[sister->at_pockets] = sister->portable;
        for (int place = 1; place <= 2; place++) {
            steering_tap_use(&steering);
            steer_for(game, &steering, nothing_held, place == 1 ? 1 : 8);
            cr_assert_not_null(game->scene.status.carried[place].kind, "method %d", method);
        }
        cr_expect(gone(game, EAST) == 0 && gone(game, NORTH) == 0);
    }
}

Test(steering, alien_8_is_drawn_half_way_round_in_the_middle_of_each_turn) {
    g_autofree Game *game = start_in_the_open(&sister_alien_8);
    for (int i = 0; i < 2 * COMPASS_POINTS; i++) {
        const int way = i < COMPASS_POINTS ? 1 : -1;
        const int from = (int)player_in(game)->facing;
        run_ticks(game, KEY_BIT(way > 0 ? KEY_Z : KEY_X), 1);
        const SceneObject *robot = player_in(game);
        const int drawn = 90 * (int)robot->drawn_facing - robot->turn_lag;
        cr_expect(robot->diagonal && (drawn - 90 * from - 45 * way) % 360 == 0 &&
                      (int)robot->facing == (from + way + COMPASS_POINTS) % COMPASS_POINTS,
                  "from %d by %d, he is drawn at %d", from, way, drawn);
        run_ticks(game, 0, 3);
    }
}

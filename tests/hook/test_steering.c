/* Steering, on the running game, under each of its eight control methods. */
#include "hook/steering.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static const Held nothing = {.heading = NO_HEADING};

static const SceneObject *player_of(const Game *game) {
    return &game->scene.room.objects[SCENE_PLAYER_SLOT];
}

static void steer(Game *game, Steering *steering, Held held, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(game, steering_keys(steering, game, held), 1);
    }
}

/* How far he is from the middle of the room, that way. */
static int gone(const Game *game, Compass way) {
    const uint8_t *at = player_of(game)->position;
    return (at[0] - 128) * compass_step(way, 0) + (at[1] - 128) * compass_step(way, 1);
}

static void for_every_case(void (*check)(Game *game, Steering *steering, Compass to,
                                         int quarters)) {
    g_autofree Game *start = start_real_game();
    for (int i = 0; i < 8 * COMPASS_POINTS * COMPASS_POINTS; i++) {
        const Compass from = i % COMPASS_POINTS;
        const int quarters = i / COMPASS_POINTS % COMPASS_POINTS;
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        run_ticks(game, 0, 4);
        while (player_of(game)->facing != from) {
            run_ticks(game, KEY_BIT(KEY_Z), 1);
            run_ticks(game, 0, 3);
        }
        game->spectrum.memory[0x5BA4] = 2 * (i / 16);
        const Compass to = (from + quarters) % COMPASS_POINTS;
        Steering steering = {};
        check(game, &steering, to, quarters);
        cr_assert(player_of(game)->facing == to && gone(game, (to + 1) % COMPASS_POINTS) == 0,
                  "method %d, from %s to %s: he has strayed", 2 * (i / 16), compass_name(from),
                  compass_name(to));
    }
}

static void check_walk(Game *game, Steering *steering, Compass to, int quarters) {
    const bool directional = game->spectrum.memory[0x5BA4] > 8;
    steering_tap_heading(steering, game, (int)to);
    steer(game, steering, (Held){(int)to, true, false}, 6);
    const int idle_ticks = quarters != 2 ? 0 : directional ? 1 : 3;
    cr_assert_eq(gone(game, to), 3 * (6 - idle_ticks), "%d quarters", quarters);
}

Test(steering, walks_the_way_that_is_held_and_a_quarter_turn_costs_no_tick) {
    for_every_case(check_walk);
}

static void check_tap(Game *game, Steering *steering, Compass to, int quarters) {
    steering_tap_heading(steering, game, (int)to);
    steer(game, steering, quarters ? (Held){(int)to, false, false} : nothing, 1);
    steer(game, steering, nothing, 12);
    cr_assert_eq(gone(game, to), quarters ? 0 : 3);
}

Test(steering, a_tap_turns_without_a_step_or_else_takes_one_step) {
    for_every_case(check_tap);
}

static void check_jump(Game *game, Steering *steering, Compass to, int quarters) {
    const bool high = quarters % 2;
    int top = 0;
    int jumps = 0;
    steering_tap_heading(steering, game, (int)to);
    steering_tap_jump(steering);
    for (int tick = 0; tick < 30; tick++) {
        const bool grounded = player_of(game)->position[2] == 128;
        steer(game, steering, (Held){NO_HEADING, false, high}, 1);
        top = MAX(top, player_of(game)->position[2] - 128);
        jumps += grounded && player_of(game)->position[2] > 128;
    }
    cr_assert(jumps == 1 && top == (high ? 28 : 16) && gone(game, to) > 20, "%d jumps, to %d",
              jumps, top);
}

Test(steering, a_jump_waits_for_the_turn_is_low_or_high_and_happens_once) {
    for_every_case(check_jump);
}

Test(steering, keeps_a_jump_that_is_asked_for_just_before_landing_and_drops_an_early_one) {
    for (int early = 0; early < 2; early++) {
        g_autofree Game *game = start_real_game();
        Steering steering = {};
        run_ticks(game, 0, 4);
        run_ticks(game, KEY_BIT(KEY_Q), 1);
        run_ticks(game, 0, early ? 1 : 6);
        cr_assert_gt(player_of(game)->position[2], 128);
        steering_tap_jump(&steering);
        steer(game, &steering, nothing, early ? 11 : 6);
        cr_expect_eq(player_of(game)->position[2] > 128, !early);
    }
}

/* Each press of the key moves what he carries along by one place. */
Test(steering, each_tap_of_pick_up_counts_once) {
    g_autofree Game *start = start_real_game();
    for (int method = 0; method < 16; method += 2) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        Steering steering = {};
        run_ticks(game, 0, 4);
        game->spectrum.memory[0x5BA4] = method;
        game->spectrum.memory[0x5BDC] = 96;
        for (int place = 1; place <= 2; place++) {
            steering_tap_use(&steering);
            steer(game, &steering, nothing, place == 1 ? 1 : 8);
            cr_assert_not_null(game->scene.status.carried[place].kind, "method %d", method);
        }
        cr_expect(gone(game, EAST) == 0 && gone(game, NORTH) == 0);
    }
}

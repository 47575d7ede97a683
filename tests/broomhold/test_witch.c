/* What the witch can do, and what hurts her. */
#include "hook/steering.h"
#include "tests/broomhold/keep.h"

Test(witch, turns_walks_and_jumps_by_the_keys_and_by_a_kempston_joystick) {
    static const Key schemes[][5] = {{KEY_Z, KEY_X, KEY_A, KEY_Q, KEY_W},
                                     {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_FIRE, KEY_DOWN}};
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++) {
        const Key *keys = schemes[i];
        g_autofree Game *game = KEEP();
        run_ticks(game, KEY_BIT(keys[0]), 1);
        cr_expect_eq(witch(game)->facing, NORTH);
        run_ticks(game, KEY_BIT(keys[2]), 4);
        cr_expect_eq(witch(game)->position[1], cell(3) + 12);
        run_ticks(game, KEY_BIT(keys[1]), 1);
        cr_expect_eq(witch(game)->facing, EAST);
        run_ticks(game, KEY_BIT(keys[4]), 2);
        cr_expect(find(game, "fireball"));
        cr_expect_eq(highest_in(game, KEY_BIT(keys[3]), 10), 21);
    }
}

Test(witch, clears_one_block_from_a_tap_and_never_two) {
    g_autofree Game *game = KEEP({"block", {2, 3, 0}}, {"block", {3, 3, 1}}, {"block", {3, 3, 2}});
    run_ticks(game, WALK, 5);
    cr_expect_eq(witch(game)->position[0], cell(2) - 13);
    run_ticks(game, JUMP | WALK, 1);
    cr_expect_eq(highest_in(game, WALK, 12), 15);
    cr_expect_eq(witch(game)->position[2], FLOOR + 12);
    run_ticks(game, JUMP | WALK, 30);
    cr_expect_eq(witch(game)->position[0], cell(3) - 13);
}

Test(witch, is_steered_between_a_doors_posts_and_stopped_by_a_door_to_nowhere) {
    g_autofree Game *game = KEEP({.name = "west-arch"});
    face(game, WEST);
    run_ticks(game, WALK, 30);
    cr_expect_eq(game->scene.room.id, FIRST_ROOM);
    cr_expect_eq(witch(game)->position[0], ROOM_CENTRE - 64 + 5);
    leave_by(game, EAST);
    cr_expect_eq(game->scene.room.id, NEXT_ROOM);
    cr_expect_eq(witch(game)->facing, EAST);
    cr_expect_lt(witch(game)->position[0], cell(0));
}

Test(witch, cannot_leave_by_the_middle_of_a_wall_that_has_no_door) {
    for (Compass side = NORTH; side < COMPASS_POINTS; side++) {
        g_autofree Game *game = KEEP();
        walk_to(game, EAST, ROOM_CENTRE);
        walk_to(game, NORTH, ROOM_CENTRE);
        face(game, side);
        run_ticks(game, WALK, 30);
        cr_expect_geq(abs(witch(game)->position[side != WEST] - ROOM_CENTRE), 58);
        cr_expect_leq(abs(witch(game)->position[side != WEST] - ROOM_CENTRE), 59);
        cr_expect_eq(witch(game)->facing, side);
        cr_expect(!witch(game)->velocity[0] && !witch(game)->velocity[1]);
    }
}

Test(witch, goes_the_way_that_she_is_pushed_within_three_ticks) {
    g_autofree Game *game = KEEP();
    Steering steering = {};
    static const Compass ways[] = {NORTH, SOUTH, EAST, WEST, SOUTH};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        for (int tick = 0; tick < 3; tick++) {
            const Held held = {.heading = (int)ways[i], .firmly = true};
            run_ticks(game, steering_keys(&steering, game, held), 1);
        }
        for (int axis = 0; axis < 2; axis++) {
            cr_expect_eq(witch(game)->velocity[axis], 3 * compass_step(ways[i], axis), "%zu", i);
        }
    }
}

Test(witch, takes_six_hits_and_blinks_for_a_second_of_safety_after_each) {
    g_autofree Game *game = KEEP({"flame", {1, 3, 0}});
    for (int left = 5; left > 0; left--) {
        int hidden = 0;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            cr_assert_eq(health(game), left);
            cr_assert(witch(game)->blinking);
            hidden += witch(game)->flags >> BROOMHOLD_HIDDEN & 1;
            run_ticks(game, 0, 1);
        }
        cr_expect_eq(hidden, TICKS_PER_SECOND / 2);
    }
    cr_expect_eq(health(game), 0);
    run_ticks(game, 0, 2);
    cr_expect_eq(game->scene.events, DEATH);
}

Test(witch, has_half_a_heart_for_each_hit_on_the_panel) {
    g_autofree Game *game = KEEP({"flame", {1, 3, 0}});
    run_ticks(game, 0, 2 * TICKS_PER_SECOND);
    const char *const *hearts = game->scene.status.panels[0].row;
    cr_expect_str_eq(hearts[0], "full-heart");
    cr_expect_str_eq(hearts[1], "half-heart");
    cr_expect_str_eq(hearts[2], "empty-heart");
}

Test(witch, is_hurt_by_landing_on_spikes_but_not_by_touching_or_clearing_them) {
    g_autofree Game *game = KEEP({"spikes", {2, 3, 0}}, {"flame", {3, 4, 0}});
    run_ticks(game, WALK, 5);
    run_ticks(game, WALK | JUMP, 13);
    cr_assert_gt(witch(game)->position[0], cell(3));
    cr_expect_eq(health(game), 6);
    cr_expect_not(witch(game)->blinking);
    face(game, WEST);
    run_ticks(game, WALK | JUMP, 7);
    run_ticks(game, 0, 8);
    cr_expect_eq(health(game), 5);
}

Test(witch, carries_a_pumpkin_to_another_room_and_stands_on_it) {
    g_autofree Game *game = KEEP({"pumpkin", {4, 3, 0}});
    run_ticks(game, USE, 1);
    cr_expect_null(game->scene.status.carried[0].kind, "it is out of reach");
    walk_to(game, EAST, cell(3));
    run_ticks(game, USE, 5);
    cr_expect_str_eq(game->scene.status.carried[0].kind, "pumpkin");
    cr_expect_null(find(game, "pumpkin"));
    leave_by(game, EAST);
    walk_to(game, EAST, cell(2));
    run_ticks(game, USE, 1);
    cr_expect_eq(game->scene.events, DROP);
    cr_expect_eq(witch(game)->position[2], FLOOR + 12);
}

Test(witch, finds_a_thing_back_at_home_unless_she_has_it) {
    g_autofree Game *game = KEEP({"key", {2, 3, 0}});
    run_ticks(game, USE, 1);
    leave_by(game, EAST);
    leave_by(game, WEST);
    cr_expect_null(find(game, "key"));
    leave_by(game, EAST);
    walk_to(game, EAST, cell(2));
    run_ticks(game, USE, 1);
    leave_by(game, WEST);
    cr_assert(find(game, "key"));
    cr_expect_eq(find(game, "key")->position[0], cell(2));
}

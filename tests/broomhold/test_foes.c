#include "tests/broomhold/keep.h"

enum { PATROL_SPEED = 1, CHASE_SPEED = 2 };

static int speed_of(const SceneObject *object) {
    return abs(object->velocity[0]) + abs(object->velocity[1]);
}

static void throw_fire(Game *game) {
    run_ticks(game, THROW, 1);
    run_ticks(game, 0, 11);
}

/* Ticks until the guard next moves at that speed, or `most`. */
static int ticks_until_speed(Game *game, int speed, int most) {
    int ticks = 0;
    for (; ticks < most && speed_of(find(game, "guard")) != speed; ticks++) {
        run_ticks(game, 0, 1);
    }
    return ticks;
}

Test(guard, patrols_from_wall_to_wall) {
    g_autofree Game *game = KEEP({"guard-14", {7, 6, 0}});
    int ends[] = {UINT8_MAX, 0};
    for (int tick = 0; tick < 150; tick++) {
        run_ticks(game, 0, 1);
        const SceneObject *guard = find(game, "guard");
        cr_assert_eq(guard->position[0], cell(7));
        cr_assert_leq(speed_of(guard), PATROL_SPEED);
        ends[0] = MIN(ends[0], guard->position[1]);
        ends[1] = MAX(ends[1], guard->position[1]);
    }
    cr_expect(ends[0] < cell(0) && ends[1] > cell(7));
}

Test(guard, gives_chase_once_he_faces_her_and_hurts_her) {
    g_autofree Game *game = KEEP({"guard", {6, 4, 0}});
    ticks_until_speed(game, CHASE_SPEED, 100);
    cr_expect_eq(find(game, "guard")->facing, WEST);
    cr_expect_gt(find(game, "guard")->position[0], cell(6), "he sees her from afar");
    run_ticks(game, 0, 4 * TICKS_PER_SECOND);
    cr_expect_lt(health(game), 6);
}

Test(guard, sees_over_one_block_and_not_through_two) {
    g_autofree Game *low = KEEP({"guard", {6, 3, 0}}, {"block", {2, 3, 0}});
    cr_expect_lt(ticks_until_speed(low, CHASE_SPEED, 120), 120);
    g_autofree Game *high = KEEP({"guard", {6, 3, 0}}, {"block", {2, 3, 0}}, {"block", {2, 3, 1}});
    cr_expect_eq(ticks_until_speed(high, CHASE_SPEED, 120), 120);
}

Test(guard, gives_up_three_seconds_after_losing_sight_of_her) {
    g_autofree Game *game = KEEP({"guard", {6, 3, 0}}, {"block", {2, 4, 0}}, {"block", {2, 4, 1}},
                                 {"block", {2, 5, 0}}, {"block", {2, 5, 1}}, {"block", {2, 3, 0}});
    face(game, NORTH);
    ticks_until_speed(game, CHASE_SPEED, 100);
    walk_to(game, NORTH, cell(4) - 4); /* the first place that he cannot see */
    const uint64_t hid = spectrum_now(&game->spectrum);
    cr_assert_lt(ticks_until_speed(game, PATROL_SPEED, 100), 100);
    const double seconds = (double)(spectrum_now(&game->spectrum) - hid) / TSTATES_PER_SECOND;
    cr_expect(seconds > 2.8 && seconds < 3.2, "%f", seconds);
}

Test(guard, falls_to_two_fireballs) {
    g_autofree Game *game = KEEP({"guard", {4, 3, 0}});
    throw_fire(game);
    cr_assert(find(game, "guard"));
    cr_expect(find(game, "puff"), "a hit shows");
    throw_fire(game);
    cr_expect_null(find(game, "guard"));
    cr_expect_eq(health(game), 6);
}

Test(guard, is_not_hurt_by_a_jump_on_his_head_but_she_is) {
    g_autofree Game *game = KEEP({"spring", {2, 3, 0}}, {"guard", {4, 3, 0}}, {"block", {3, 3, 0}},
                                 {"block", {5, 3, 0}}, {"block", {4, 2, 0}}, {"block", {4, 4, 0}});
    run_ticks(game, JUMP | WALK, 6);
    run_ticks(game, 0, 5);
    walk_to(game, EAST, cell(4));
    run_ticks(game, 0, 10);
    cr_expect_eq(witch(game)->position[2], FLOOR + find(game, "guard")->size[2]);
    cr_expect_eq(health(game), 5);
    run_ticks(game, 0, 10);
    cr_expect(find(game, "guard"));
}

Test(sentry, stands_turns_to_her_and_shoots) {
    g_autofree Game *game = KEEP({"sentry", {5, 3, 0}});
    run_ticks(game, 0, 50);
    cr_expect_eq(find(game, "sentry")->position[0], cell(5));
    cr_expect_eq(find(game, "sentry")->facing, WEST);
    cr_expect_eq(health(game), 5);
}

Test(sentry, cannot_shoot_through_a_block) {
    g_autofree Game *game = KEEP({"sentry", {5, 3, 0}}, {"block", {2, 3, 0}});
    bool shot = false;
    for (int tick = 0; tick < 80; tick++) {
        run_ticks(game, 0, 1);
        shot |= find(game, "bolt") != nullptr;
    }
    cr_expect(shot);
    cr_expect_eq(health(game), 6);
}

Test(sentry, shrugs_off_fire_and_shoves_and_falls_to_a_jump_on_its_head) {
    g_autofree Game *game = KEEP({"sentry", {3, 3, 0}});
    for (int i = 0; i < 4; i++) {
        throw_fire(game);
    }
    cr_expect_str_eq(game->scene.status.caption, "Fire is no use. Jump on its head");
    run_ticks(game, WALK, 12);
    cr_assert(find(game, "sentry"));
    run_ticks(game, JUMP | WALK, 8);
    run_ticks(game, 0, 5);
    cr_expect_null(find(game, "sentry"));
}

Test(bat, flies_on_the_slant_and_burns) {
    g_autofree Game *game = KEEP({"bat", {3, 3, 0}});
    run_ticks(game, 0, 1);
    cr_expect(find(game, "bat")->velocity[0] && find(game, "bat")->velocity[1]);
    g_autofree Game *other = KEEP({"bat", {2, 3, 0}});
    throw_fire(other);
    cr_expect_null(find(other, "bat"));
}

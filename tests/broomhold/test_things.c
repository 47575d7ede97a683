/* Platforms, gates and treasures. */
#include "tests/broomhold/keep.h"

enum { GATE_TICKS = 20 };

static bool is_raised(const Game *game, const char *kind) {
    return find(game, kind)->position[2] > FLOOR + witch(game)->size[2];
}

/* From cell 1 to the top of what is in cell 2. */
static void hop_up(Game *game) {
    run_ticks(game, JUMP | WALK, 6);
    run_ticks(game, 0, 5);
}

Test(things, a_veil_lets_her_through) {
    g_autofree Game *game = KEEP({"veil", {2, 3, 0}}, {"veil", {2, 3, 1}});
    run_ticks(game, WALK, 12);
    cr_expect_eq(witch(game)->position[0], cell(1) + 36);
}

Test(things, a_lift_carries_her_along) {
    g_autofree Game *game = KEEP({"lift", {2, 3, 0}}, {"block", {6, 3, 0}});
    run_ticks(game, JUMP | WALK, 11);
    const int ahead = witch(game)->position[0] - find(game, "lift")->position[0];
    run_ticks(game, 0, 18);
    cr_expect_eq(find(game, "lift")->position[0], cell(5));
    cr_expect_eq(witch(game)->position[0], cell(5) + ahead);
}

Test(things, a_lift_raises_her) {
    g_autofree Game *game = KEEP({"lift-6", {2, 3, 0}});
    hop_up(game);
    cr_expect_eq(highest_in(game, 0, 40), 48);
}

Test(things, a_toadstool_throws_her_over_four_blocks_high) {
    g_autofree Game *game = KEEP({"spring", {2, 3, 0}});
    hop_up(game);
    cr_expect_eq(highest_in(game, 0, 12), 12 + 45);
}

Test(things, a_block_crumbles_under_her_and_grows_again_once_she_is_clear) {
    g_autofree Game *game = KEEP({"crumbling-block", {2, 3, 0}});
    hop_up(game);
    cr_expect_eq(witch(game)->position[2], FLOOR + 12);
    run_ticks(game, 0, 80);
    cr_expect_eq(witch(game)->position[2], FLOOR);
    cr_expect_null(find(game, "crumbling-block"));
    walk_to(game, EAST, cell(4));
    cr_expect(find(game, "crumbling-block"));
}

Test(things, a_crate_on_a_plate_holds_the_gate_up_and_she_alone_cannot) {
    g_autofree Game *game = KEEP({.name = "east-gate"}, {"plate", {2, 3, 0}}, {"plate", {5, 3, 0}},
                                 {"crate", {3, 3, 0}}, {"block", {6, 3, 0}});
    walk_to(game, EAST, cell(2));
    run_ticks(game, 0, GATE_TICKS);
    cr_expect_not(is_raised(game, "gate"), "one plate of two");
    run_ticks(game, WALK, 30);
    cr_expect_eq(find(game, "crate")->position[0], cell(5));
    walk_to(game, WEST, cell(2));
    run_ticks(game, 0, GATE_TICKS);
    cr_expect(is_raised(game, "gate"));
    walk_to(game, EAST, cell(4));
    cr_expect_not(is_raised(game, "gate"));
}

Test(things, a_gate_rises_when_the_last_foe_falls_and_never_bars_that_door_again) {
    g_autofree Game *game = KEEP({.name = "east-gate"}, {"guard", {5, 3, 0}});
    run_ticks(game, 0, GATE_TICKS);
    cr_expect_not(is_raised(game, "gate"));
    run_ticks(game, THROW, 30);
    leave_by(game, EAST);
    leave_by(game, WEST);
    cr_expect(find(game, "guard"));
    cr_expect_null(find(game, "gate"));
}

Test(things, a_lock_takes_the_key_for_good) {
    g_autofree Game *game = KEEP({.name = "east-locked-gate"}, {"key", {0, 3, 0}});
    run_ticks(game, WALK, 60);
    cr_expect_eq(game->scene.room.id, FIRST_ROOM);
    cr_expect_str_eq(game->scene.status.caption, "Locked. Find the key");
    walk_to(game, WEST, cell(1));
    run_ticks(game, USE, 1);
    leave_by(game, EAST);
    leave_by(game, WEST);
    cr_expect(!find(game, "key") && !game->scene.status.carried[0].kind);
    cr_expect_null(find(game, "locked-gate"));
}

Test(things, a_potion_keeps_until_she_is_hurt_and_is_drunk_once) {
    g_autofree Game *game = KEEP({"potion", {2, 3, 0}}, {"flame", {4, 3, 0}});
    walk_to(game, EAST, cell(4) - 10);
    cr_expect_eq(health(game), 5);
    walk_to(game, WEST, cell(2));
    cr_expect_eq(health(game), 6);
    leave_by(game, EAST);
    leave_by(game, WEST);
    cr_expect_null(find(game, "potion"));
}

Test(things, the_perch_wants_all_four_parts) {
    g_autofree Game *game = KEEP({"handle", {1, 3, 0}}, {"bristles", {1, 3, 0}},
                                 {"binding", {1, 3, 0}}, {"perch", {2, 2, 0}});
    run_ticks(game, JUMP | WALK, 8);
    run_ticks(game, 0, 40);
    cr_expect_eq(game->scene.status.delivered, 3);
    cr_expect_str_eq(game->scene.status.caption, "The broom needs all four parts");
    cr_expect_str_eq(game->scene.status.panels[1].row[2], "broom-binding");
    cr_expect_str_eq(game->scene.status.panels[1].row[3], "missing-charm");
}

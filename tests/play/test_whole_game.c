/* The game from its first charm to its end, with the user's keys. Set-up moves the player and the
 * count of charms. Each picture is checked for what it must show. */
#include "tests/play/rig.h"
#include "tests/support/drawing.h"

TestSuite(whole_game, .init = rig_open, .fini = rig_close);

enum { AT_DELIVERED = 0x5BBB, AT_WANTED = 0xC27D, FIRST_CHARM = 96, CHARM_SLOT = 2 };

static const SceneObject *find(const char *kind) {
    for (const SceneObject *object = rig_scene()->room.objects;
         object < rig_scene()->room.objects + SCENE_SLOTS; object++) {
        if (object->graphic && g_str_has_prefix(object->kind, kind)) {
            return object;
        }
    }
    return nullptr;
}

/* How many pixels differ in a corner of the frame, where a status panel is. */
static int corner_change(const uint8_t *before, const uint8_t *after, bool right, bool bottom) {
    int changed = 0;
    for (int i = 0; i < 80 * 32; i++) {
        const ptrdiff_t at =
            (ptrdiff_t)3 * ((bottom ? RIG_HEIGHT - 32 : 0) * RIG_WIDTH + i / 80 * RIG_WIDTH +
                            (right ? RIG_WIDTH - 80 : 0) + i % 80);
        changed += abs(lightness(before + at) - lightness(after + at)) > 120;
    }
    return changed;
}

static int pixels_apart(const uint8_t *before, const uint8_t *after) {
    return difference(&(Studio){.width = RIG_WIDTH, .height = RIG_HEIGHT}, before, after).pixels;
}

/* Gives the events that follow. */
static int press_use(int times) {
    int events = 0;
    for (int i = 0; i < times; i++) {
        rig_tap(GLFW_KEY_E);
        for (int frame = 0; frame < 18; frame++) {
            rig_wait(0);
            events |= rig_scene()->events;
        }
    }
    return events;
}

/* The cup in room 40 lies on the open floor. Gives its graphic. */
static uint8_t pick_up_a_charm() {
    rig_start_in(0x40);
    const SceneObject charm = rig_scene()->room.objects[CHARM_SLOT];
    cr_assert(charm.graphic >= FIRST_CHARM && charm.graphic < FIRST_CHARM + 7 &&
              charm.position[2] == 128);
    rig_put_player(charm.position[0] - 12, charm.position[1], 128);
    g_autofree uint8_t *before = rig_shot("beside-charm");
    cr_expect_eq(press_use(1), PICK_UP);
    g_autofree uint8_t *after = rig_shot("picked-up");
    cr_expect_str_eq(rig_scene()->status.carried[0].kind, charm.kind);
    cr_expect(!find(charm.kind) && corner_change(before, after, false, true) > 40);
    return charm.graphic;
}

static void deliver(int delivered_before) {
    rig_memory()[AT_WANTED + delivered_before] = rig_memory()[0x5BDC] - FIRST_CHARM;
    rig_memory()[AT_DELIVERED] = delivered_before;
    cr_assert(shelf_go_to_room(play, 0x88));
    RIG_AWAIT(rig_scene()->appeared, 3);
    rig_wait(1.5);
    rig_put_player(134, 134, 153);
    press_use(3);
    cr_assert_not_null(find("delivered-"));
    g_free(rig_shot("delivering"));
    RIG_AWAIT(rig_scene()->status.delivered == delivered_before + 1, 8);
    cr_expect_eq(rig_scene()->events, DELIVERY | (delivered_before == 13 ? VICTORY : 0));
}

static void start_again() {
    for (int presses = 0; !play_game(play)->has_scene; presses++) {
        cr_assert_lt(presses, 20);
        rig_tap(GLFW_KEY_0);
        rig_wait(4);
    }
    RIG_AWAIT(rig_scene()->appeared, 3);
    const Status *status = &rig_scene()->status;
    cr_expect(status->lives == 4 && status->delivered == 0 && !status->carried[2].kind);
    rig_wait(0.3);
    rig_hold(GLFW_KEY_DOWN, 0.6);
    cr_expect_lt(rig_player()->position[1], 120);
}

Test(whole_game, a_charm_is_picked_up_and_dropped_and_he_stands_on_it) {
    const uint8_t graphic = pick_up_a_charm();
    cr_expect_eq(press_use(2), 0);
    cr_expect_eq(press_use(1), DROP);
    cr_expect(rig_scene()->room.objects[CHARM_SLOT].graphic == graphic &&
              rig_player()->position[2] == 140);
    g_free(rig_shot("dropped"));
}

Test(whole_game, a_charm_is_delivered_and_the_count_goes_up) {
    pick_up_a_charm();
    g_autofree uint8_t *before = rig_shot("delivered");
    deliver(0);
    g_autofree uint8_t *after = rig_shot("delivered");
    cr_expect_gt(corner_change(before, after, true, true), 5);
}

Test(whole_game, the_last_charm_wins_and_a_new_game_follows) {
    pick_up_a_charm();
    deliver(13);
    RIG_AWAIT(find("victory-sparkle"), 3);
    rig_wait(1);
    g_autofree uint8_t *room = rig_shot("victory");
    RIG_AWAIT(!play_game(play)->has_scene, 60);
    rig_wait(1);
    g_autofree uint8_t *verse = rig_shot("victory-text");
    cr_expect_gt(pixels_apart(room, verse), 20000);
    start_again();
    g_free(rig_shot("new-game"));
}

Test(whole_game, night_makes_him_a_wolf_who_can_be_steered) {
    rig_start_in(0x44);
    rig_put_player(128, 128, 128);
    g_autofree uint8_t *day = rig_shot("day");
    RIG_AWAIT(find("transformation"), 30);
    rig_wait(0.6);
    g_free(rig_shot("changing"));
    RIG_AWAIT(find("wolf"), 4);
    rig_hold(GLFW_KEY_UP, 0.6);
    g_autofree uint8_t *night = rig_shot("wolf");
    cr_expect(rig_player()->position[1] > 140 && corner_change(day, night, true, false) > 30 &&
              pixels_apart(day, night) > 10000);
}

Test(whole_game, a_block_crumbles_under_him) {
    rig_start_in(0x38);
    const SceneObject *block = find("crumbling-block");
    cr_assert_not_null(block);
    const SceneObject was = *block;
    rig_put_player(was.position[0], was.position[1], was.position[2] + 24);
    RIG_AWAIT(block->graphic != was.graphic, 1);
    cr_expect_str_eq(block->kind, "sparkle");
    g_free(rig_shot("crumbling"));
    RIG_AWAIT(block->graphic == 0 && rig_player()->position[2] < was.position[2], 2);
}

static void die() {
    RIG_AWAIT(rig_scene()->appeared, 5);
    events_control(play, GLFW_KEY_DOWN, true);
    RIG_AWAIT(find("death-sparkle"), 6);
    events_control(play, GLFW_KEY_DOWN, false);
    g_free(rig_shot("death"));
    RIG_AWAIT(!play_game(play)->has_scene || find("arrival-sparkle"), 3);
}

Test(whole_game, deaths_end_it_unless_lives_are_infinite_and_no_respawn_slides) {
    rig_start_in(0xE2);
    for (int lives = 3; lives >= 0; lives--) {
        die();
        cr_expect(rig_scene()->status.lives == lives && rig_player()->jumped);
    }
    play_set(play, SETTING_INFINITE_LIVES, true);
    die();
    cr_expect(play_game(play)->has_scene && rig_scene()->status.lives == 0);
    play_set(play, SETTING_INFINITE_LIVES, false);
    die();
    cr_assert_not(play_game(play)->has_scene);
    rig_wait(1);
    g_free(rig_shot("game-over"));
    start_again();
}

Test(whole_game, a_short_rewind_from_long_after_game_over_is_back_in_the_room) {
    rig_start_in(0x88);
    events_control(play, GLFW_KEY_BACKSLASH, true);
    RIG_AWAIT(!play_game(play)->has_scene && rig_scene()->status.lives <= 0, 200);
    events_control(play, GLFW_KEY_BACKSLASH, false);
    rig_wait(20);
    g_free(rig_shot("long-over"));
    cr_assert_not(play_game(play)->has_scene);
    rig_hold(GLFW_KEY_BACKSPACE, 1.5);
    cr_expect(play_game(play)->has_scene && rig_scene()->status.lives == 0);
}

/* `play` on each game, with a made-up clock and the user's keys. */
#include "tests/play/rig.h"
#include "tests/sisters/sisters.h"

TestSuite(sisters_play, .init = rig_open, .fini = rig_close);

static void begin(const Sister *sister) {
    g_autofree char *path = real_file_of(sister->profile);
    rig_start(path);
    rig_hold(GLFW_KEY_0, 1);
    RIG_AWAIT(play_game(play)->has_scene, 20);
    cr_assert(shelf_go_to_room(play, sister->open_room));
    RIG_AWAIT(rig_scene()->appeared && rig_scene()->room.id == sister->open_room, 5);
    rig_wait(0.5);
}

static uint64_t tick_now() {
    return play->runner->ticker.last.stamp.tick;
}

SisterTest(sisters_play, rewinding_and_loading_bring_back_what_was) {
    enum { TICKS = 64 };
    begin(sister);
    const SceneObject saved = *rig_player();
    const uint64_t first = tick_now();
    rig_tap(GLFW_KEY_F5);
    uint32_t sums[TICKS] = {};
    for (int frame = 0; tick_now() < first + TICKS; frame++) {
        sums[tick_now() - first] = rig_ram_sum();
        events_control(play, frame < 100 ? GLFW_KEY_RIGHT : GLFW_KEY_SPACE, frame % 50 < 40);
        rig_wait(0);
    }
    play_release_all(play);
    cr_assert_arr_neq(rig_player()->position, saved.position, 3);
    events_control(play, GLFW_KEY_BACKSPACE, true);
    for (int frame = 0; frame < 120; frame++) {
        rig_wait(0);
        cr_assert(tick_now() >= first + TICKS || rig_ram_sum() == sums[tick_now() - first]);
    }
    cr_assert_lt(tick_now(), first + TICKS - 24);
    events_control(play, GLFW_KEY_BACKSPACE, false);
    rig_tap(GLFW_KEY_F9);
    rig_wait(0.2);
    cr_expect_arr_eq(rig_player()->position, saved.position, 3);
    cr_expect_eq(rig_scene()->room.id, sister->open_room);
}

/* The map opens over his room, so flying in goes there, wherever its id would be on a grid. */
SisterTest(sisters_play, the_flight_over_every_room_closes_on_his_own) {
    begin(sister);
    flight_open(play, true);
    g_free(rig_shot(sister->profile->name));
    for (int press = 0; press < 16; press++) {
        rig_tap(GLFW_KEY_EQUAL);
    }
    cr_expect_eq(flight_room_below(&play->flight), sister->open_room);
}

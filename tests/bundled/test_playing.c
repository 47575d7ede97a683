/* `play` on Broomhold: with the rig's clock, and once in a real window. */
#include "snapshots/broomhold/interface/layout.h"
#include "tests/bundled/keep.h"
#include "tests/play/rig.h"
#include "tests/window/desktop.h"

TestSuite(playing, .init = rig_open, .fini = rig_close);

static void begin() {
    rig_start("broomhold");
    rig_wait(0.5);
    rig_tap(GLFW_KEY_0);
    RIG_AWAIT(play_game(play)->has_scene && rig_scene()->appeared, 6);
    rig_wait(0.5);
    cr_assert_eq(rig_scene()->room.id, KEEP_START);
}

static int her(int axis) {
    return rig_player()->position[axis];
}

static void walk_to_the_next_room() {
    events_control(play, GLFW_KEY_RIGHT, true);
    RIG_AWAIT(rig_scene()->room.id == KEEP_START + 1, 5);
    events_control(play, GLFW_KEY_RIGHT, false);
    rig_wait(1);
}

static Snap shoot(const char *name) {
    return (Snap){rig_shot(name), RIG_WIDTH, RIG_HEIGHT};
}

static bool shows(const char *kind) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        if (g_strcmp0(rig_scene()->room.objects[slot].kind, kind) == 0) {
            return true;
        }
    }
    return false;
}

Test(playing, she_walks_each_way_jumps_and_throws) {
    static const int keys[] = {[EAST] = GLFW_KEY_RIGHT,
                               [NORTH] = GLFW_KEY_UP,
                               [WEST] = GLFW_KEY_LEFT,
                               [SOUTH] = GLFW_KEY_DOWN};
    begin();
    for (Compass way = 0; way < G_N_ELEMENTS(keys); way++) {
        const int from[2] = {her(0), her(1)};
        rig_hold(keys[way], 0.5);
        rig_wait(0.3);
        for (int axis = 0; axis < 2; axis++) {
            const int step = compass_step(way, axis);
            cr_expect(step ? (her(axis) - from[axis]) * step > 8 : her(axis) == from[axis], "%s",
                      compass_name(way));
        }
    }
    rig_tap(GLFW_KEY_SPACE);
    RIG_AWAIT(her(2) > 132, 0.5);
    RIG_AWAIT(her(2) == 128, 2);
    cr_expect_not(shows("fireball"));
    rig_tap(GLFW_KEY_F);
    RIG_AWAIT(shows("fireball"), 0.5);
}

Test(playing, the_hud_shows_each_half_heart_and_each_part) {
    begin();
    int red[BROOMHOLD_FULL_HEALTH + 1] = {};
    for (int health = 1; health <= BROOMHOLD_FULL_HEALTH; health++) {
        rig_memory()[BROOMHOLD_HEALTH] = health;
        rig_wait(0.2);
        g_auto(Snap) snap = shoot("hearts");
        red[health] = snap_count_hue(&snap, hud_hearts, 0);
        cr_expect_gt(red[health], red[health - 1] + red[1] / 3, "%d halves", health);
    }
    g_auto(Snap) none = shoot("no-parts");
    rig_memory()[BROOMHOLD_PARTS] = 1 << 2;
    rig_wait(0.2);
    g_auto(Snap) binding = shoot("binding");
    constexpr Region parts = {75, 85, 100, 100};
    cr_expect(snap_count_hue(&none, parts, 0) == 0 && snap_count_hue(&binding, parts, 0) > 10);
}

Test(playing, f2_goes_round_the_looks_and_the_game_is_none_the_wiser) {
    begin();
    const uint32_t sum = rig_ram_sum();
    g_auto(Snap) lit = shoot("lit");
    int changes[3];
    int own_hearts[3];
    for (int i = 0; i < 3; i++) {
        rig_tap(GLFW_KEY_F2);
        g_auto(Snap) snap = shoot("look");
        changes[i] = snap_count_changes(&lit, &snap, nullptr);
        own_hearts[i] = snap_count_hue(&snap, (Region){0, 60, 50, 100}, 0);
    }
    cr_expect(changes[0] > 4 * changes[2] && changes[1] > 4 * changes[2]);
    cr_expect(own_hearts[0] == 0 && own_hearts[1] > 300);
    cr_expect_eq(rig_ram_sum(), sum);
}

Test(playing, a_quick_save_is_loaded_here_and_by_the_other_commands) {
    begin();
    rig_hold(GLFW_KEY_UP, 0.5);
    rig_wait(0.3);
    const int y = her(1);
    rig_tap(GLFW_KEY_F5);
    rig_hold(GLFW_KEY_DOWN, 1);
    cr_assert_lt(her(1), y - 16);
    rig_tap(GLFW_KEY_F9);
    cr_expect_eq(her(1), y);
    g_autofree char *place = g_strdup_printf("\"north\", \"position\": [128, %d, 128]", y);
    expect_output("filmation trace filmation/saves/*/quick.szx --ticks 1", place);
}

Test(playing, the_next_run_offers_to_continue_in_the_room_that_she_reached) {
    begin();
    walk_to_the_next_room();
    const int x = her(0);
    rig_start("broomhold");
    rig_choose("Continue");
    rig_wait(0.3);
    cr_expect(rig_scene()->room.id == KEEP_START + 1 && her(0) == x);
}

Test(playing, rewinding_goes_back_through_a_door_and_play_goes_on_from_there) {
    begin();
    walk_to_the_next_room();
    events_control(play, GLFW_KEY_BACKSPACE, true);
    RIG_AWAIT(rig_scene()->room.id == KEEP_START && her(0) < 160, 5);
    events_control(play, GLFW_KEY_BACKSPACE, false);
    rig_wait(1);
    cr_expect(her(0) > 128 && her(0) < 170 && rig_scene()->room.id == KEEP_START);
    walk_to_the_next_room();
}

Test(playing, a_replay_ends_with_the_memory_that_the_game_had) {
    begin();
    rig_tap(GLFW_KEY_F);
    walk_to_the_next_room();
    rig_choose("Replays");
    rig_choose("Keep this game as a replay");
    const uint32_t sum = rig_ram_sum();
    g_free(shell_ok("cp filmation/saves/*/*.replay mine.replay"));
    rig_start(nullptr);
    cr_assert(shelf_open_file(play, "mine.replay"));
    cr_expect_neq(rig_ram_sum(), sum);
    RIG_AWAIT(menu_is_open(&play->menu), 30);
    cr_expect_eq(rig_ram_sum(), sum);
}

TestSuite(window, .init = desktop_open, .fini = desktop_close);

static void await_red(const char *name, Region region) {
    enum { POLLS = 600, POLL_MICROSECONDS = 100000 };
    for (int poll = 0, red = 0; red < 200; poll++, g_usleep(POLL_MICROSECONDS)) {
        cr_assert_lt(poll, POLLS, "\"%s\" never showed", name);
        g_auto(Snap) snap = {desktop_shot(name), DESKTOP_WIDTH, DESKTOP_HEIGHT};
        red = snap_count_hue(&snap, region, 0);
    }
}

Test(window, with_no_game_named_and_none_there_it_plays_broomhold) {
    desktop_play("--quality fast");
    await_title("^Broomhold - filmation");
    xdotool("key 0");
    await_tick("\"kind\": \"witch\"");
    await_red("hud", hud_hearts);
    xdotool("keydown Right");
    await_tick("\"room\": \"0x43\"");
    xdotool("keyup Right key Tab");
    await_title("Broomhold, room 0x43, original camera");
    xdotool("key F2 F2");
    await_red("own-panel", (Region){0, 60, 50, 100});
    g_free(desktop_quit());
    expect_output("filmation info filmation/saves/*/auto.szx | grep ^state", "0x43");
}

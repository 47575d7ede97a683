/* Keys, pads and the mouse, from the event to the player. */
#include "tests/play/rig.h"

TestSuite(controls, .init = rig_open, .fini = rig_close);

static void start_in_the_middle() {
    rig_start_in(0x44);
    rig_put_player(128, 128, 128);
}

static void plug_in_pad() {
    rig_pad = (PadReport){.name = "Pad", .is_gamepad = true, .state.axes = {[4] = -1, [5] = -1}};
    rig_wait(0);
}

static void point_stick(float degrees, float amount) {
    rig_pad.state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = amount * cosf(glm_rad(degrees));
    rig_pad.state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -amount * sinf(glm_rad(degrees));
}

/* Where a step that way goes on the screen, from the middle of the floor. */
static vec2s on_screen(Compass way) {
    const RoomPlan plan = room_plan(&rig_scene()->room);
    const mat4s to_clip = camera_aim(&play->viewer.director.view, &plan, v3(0, 0, 0), 1).to_clip;
    const vec4s from = glms_mat4_mulv(to_clip, (vec4s){{0, 0, 0, 1}});
    const vec4s to = glms_mat4_mulv(to_clip, glms_vec4(compass_vector(way), 1));
    return glms_vec2_normalize(
        (vec2s){{to.x / to.w - from.x / from.w, to.y / to.w - from.y / from.w}});
}

Test(controls, go_where_they_point_on_the_screen_from_every_camera_and_quarter_turn) {
    static const int keys[2][4] = {{GLFW_KEY_UP, GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_LEFT},
                                   {GLFW_KEY_W, GLFW_KEY_D, GLFW_KEY_S, GLFW_KEY_A}};
    static const vec2s points[4] = {{{0, 1}}, {{1, 0}}, {{0, -1}}, {{-1, 0}}};
    start_in_the_middle();
    play_set(play, SETTING_INFINITE_LIVES, true);
    for (int i = 0; i < CAMERA_CHASE * 4 * 4; i++) {
        play_set(play, SETTING_CAMERA, i / 16);
        rig_memory()[0xC467] = 176; /* it stays morning */
        rig_put_player(128, 128, 128);
        rig_hold(keys[i / 4 % 2][i % 4], 0.6);
        const Compass way = rig_player()->facing;
        cr_assert_gt(glms_vec2_dot(on_screen(way), points[i % 4]), 0.3, "case %d", i);
        cr_assert_gt(
            glms_vec3_dot(world_position(&rig_scene()->room, rig_player()), compass_vector(way)),
            10);
        if (i % 4 == 3) {
            rig_tap(GLFW_KEY_RIGHT_BRACKET);
        }
    }
}

Test(controls, up_is_north_from_the_originals_side_or_west_by_choice_and_a_tap_only_turns) {
    start_in_the_middle();
    rig_hold(GLFW_KEY_UP, 0.14);
    rig_wait(0.5);
    cr_expect_eq(rig_player()->facing, NORTH);
    play_set(play, SETTING_UP, 1);
    rig_tap(GLFW_KEY_UP);
    rig_wait(0.5);
    cr_expect_eq(rig_player()->facing, WEST);
    cr_expect_arr_eq(rig_player()->position, ((uint8_t[]){128, 128, 128}), 3);
}

Test(controls, a_way_that_is_held_keeps_its_heading_through_cameras_and_doors) {
    for (int stick = 0; stick < 2; stick++) {
        start_in_the_middle();
        if (stick) {
            plug_in_pad();
            point_stick(-150, 1);
        } else {
            events_control(play, GLFW_KEY_DOWN, true);
        }
        for (int change = 0; change < 7; change++) {
            rig_wait(0.25);
            cr_assert_eq(rig_player()->facing, SOUTH, "change %d", change);
            rig_tap(change < 3 ? GLFW_KEY_LEFT_BRACKET : GLFW_KEY_TAB);
        }
        RIG_AWAIT(rig_scene()->room.id == 0x34, 2);
        rig_wait(0.4);
        cr_expect_eq(rig_player()->facing, SOUTH);
        play_set(play, SETTING_CAMERA, CAMERA_ROOM);
    }
}

Test(controls, of_two_ways_the_later_counts_and_then_the_first_again) {
    start_in_the_middle();
    events_control(play, GLFW_KEY_UP, true);
    rig_wait(0.3);
    rig_hold(GLFW_KEY_RIGHT, 0.3);
    cr_expect_eq(rig_player()->facing, EAST);
    rig_wait(0.3);
    cr_expect_eq(rig_player()->facing, NORTH);
}

/* From the original's side, north is 27 degrees above right on the screen, and east 27 below. */
Test(controls, a_stick_takes_the_nearest_axis_and_does_not_waver_between_two) {
    static const struct {
        float degrees;
        Compass way;
    } sweep[] = {{30, NORTH}, {-5, NORTH}, {5, NORTH},  {-25, EAST},  {5, EAST},
                 {20, NORTH}, {95, NORTH}, {120, WEST}, {-140, SOUTH}};
    start_in_the_middle();
    plug_in_pad();
    point_stick(90, 0.2F);
    rig_wait(0.5);
    cr_expect_eq(rig_player()->position[1], 128, "drift is not a push");
    for (size_t i = 0; i < G_N_ELEMENTS(sweep); i++) {
        point_stick(sweep[i].degrees, 1);
        rig_put_player(128, 128, 128);
        cr_expect_eq(rig_player()->facing, sweep[i].way, "at %g", sweep[i].degrees);
    }
}

Test(controls, steer_under_chase_and_first_person) {
    for (CameraKind camera = CAMERA_CHASE; camera <= CAMERA_FIRST_PERSON; camera++) {
        start_in_the_middle();
        play_set(play, SETTING_CAMERA, camera);
        rig_tap(GLFW_KEY_LEFT);
        rig_hold(GLFW_KEY_UP, 0.5);
        cr_expect(rig_player()->facing == NORTH && rig_player()->position[1] > 145 &&
                  rig_player()->position[0] == 128);
        rig_tap(GLFW_KEY_DOWN);
        rig_wait(0.5);
        cr_expect_eq(rig_player()->facing, SOUTH);
        plug_in_pad();
        point_stick(0, 1);
        rig_wait(0.3);
        cr_expect_eq(rig_player()->facing, WEST);
        rig_pad = (PadReport){};
    }
}

Test(controls, in_the_original_scheme_are_the_spectrums_but_for_the_programs_own) {
    start_in_the_middle();
    play_set(play, SETTING_CONTROLS, 1);
    rig_tap(GLFW_KEY_Z);
    rig_hold(GLFW_KEY_A, 0.5);
    cr_expect(rig_player()->facing == NORTH && rig_player()->position[1] > 145);
    rig_tap(GLFW_KEY_TAB);
    cr_expect_eq(play->viewer.director.view.kind, CAMERA_ORIGINAL);
    for (int paused = 1; paused >= 0; paused--) {
        rig_tap(GLFW_KEY_SPACE);
        rig_wait(0.5);
        cr_expect_eq(play_game(play)->mode, paused ? GAME_PAUSED : GAME_IN_ROOM);
    }
}

Test(controls, the_shortest_tap_starts_a_game_at_any_point_of_the_menu_or_its_tune) {
    for (int wait = 0; wait < 12; wait++) {
        rig_start_at_title();
        menu_close(&play->menu);
        if (wait % 2) {
            rig_tap(GLFW_KEY_2); /* which also ends the tune */
        }
        rig_wait(wait % 2 ? 1 + wait / 60.0 : 0.15 * wait);
        cr_expect_eq(rig_memory()[0x5BA4], wait % 2 ? 2 : 0);
        rig_tap(GLFW_KEY_0);
        RIG_AWAIT(play_game(play)->has_scene, 5);
    }
}

Test(controls, losing_the_focus_or_the_pad_pauses_and_lets_go) {
    for (int pad = 0; pad < 2; pad++) {
        start_in_the_middle();
        if (pad) {
            plug_in_pad();
            rig_pad.state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = GLFW_PRESS;
        } else {
            events_control(play, GLFW_KEY_RIGHT, true);
        }
        rig_wait(0.3);
        pad ? (void)(rig_pad = (PadReport){}) : events_pause(play);
        rig_wait(0);
        const int x = rig_player()->position[0];
        cr_expect(x > 128 && menu_is_open(&play->menu));
        rig_choose("Resume");
        rig_wait(1);
        cr_expect(!menu_is_open(&play->menu) && rig_player()->position[0] == x);
    }
}

Test(controls, a_keyboard_that_calls_itself_a_joystick_is_ignored) {
    const GLFWgamepadstate stuck = {.buttons = {1, 1, 1}, .axes = {-1, -1}};
    const PadReport reports[] = {{"Acme Keyboard System Control", true, stuck},
                                 {"Unknown", false, stuck},
                                 {"Pad", true, {{0}, {0}}}};
    const Pads pads = pads_merge(&(Pads){}, reports, 3);
    cr_expect(pads.count == 1 && !pads.down[PAD(A)] && pads.left.x == 0 &&
              !pads.down[PAD_LEFT_TRIGGER]);
}

Test(controls, a_pad_alone_opens_starts_jumps_saves_rewinds_rebinds_and_quits) {
    g_free(shell_ok("mkdir -p filmation/games"));
    link_real_file(PUBLIC_Z80, "filmation/games/mine");
    rig_start(nullptr);
    plug_in_pad();
    rig_choose("Knight Lore");
    rig_press_button(PAD(A));
    RIG_AWAIT(rig_scene()->appeared, 8);
    rig_wait(0.3);
    rig_choose("Save");
    rig_choose("Slot 2");
    rig_choose("Pace and controls");
    rig_choose("Change keys and buttons");
    rig_choose(action_label(ACTION_JUMP));
    rig_press_button(PAD(B));
    rig_press_button(PAD(START));
    rig_press_button(PAD(B));
    RIG_AWAIT(rig_player()->position[2] > 140, 0.5);
    rig_pad.state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 1;
    rig_pad.state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X] = 1;
    RIG_AWAIT(rig_player()->position[2] == 128, 0.5);
    cr_expect_neq(play->viewer.director.view.yaw, 0);
    rig_choose("Quit");
    cr_expect(play->quitting);
    g_free(shell_ok("test -s filmation/saves/*/slot-2.szx && grep -q 'bind-jump = space, none, "
                    "pad-b' filmation/settings.ini"));
}

static const char *french(int key, int) {
    return key == GLFW_KEY_W              ? "z"
           : key == GLFW_KEY_A            ? "q"
           : key == GLFW_KEY_GRAVE_ACCENT ? "²"
                                          : nullptr;
}

Test(controls, help_names_keys_as_the_users_layout_does) {
    rig_start_in(0x44);
    play->key_namer = french;
    rig_tap(GLFW_KEY_F1);
    const Item *items = (Item *)play->menu.items->data;
    cr_expect_str_eq(items[0].value, "Arrows or Z Q S D");
    cr_expect_str_eq(items[4].value, "Tab ;  ² (above Tab)");
    cr_expect(strstr(play->menu.words, "cauldron"));
    g_free(rig_shot("help"));
}

Test(controls, the_mouse_chooses_and_adjusts_in_the_menu) {
    rig_start_in(0x44);
    rig_choose("Pace and controls");
    g_free(rig_shot("pace"));
    const MenuLayout *layout = &play->menu.layout;
    const float speed_y = layout->list.y + 1.5F * layout->row_height;
    events_click(play, (vec2s){{layout->arrow_x - 20, speed_y}}, true);
    cr_expect_eq(play->settings.values[SETTING_SPEED], 14);
    events_click(play, (vec2s){{layout->arrow_x + 20, speed_y}}, true);
    cr_expect_eq(play->settings.values[SETTING_SPEED], 16);
    events_click(play, (vec2s){{0, 0}}, false);
    cr_expect_str_eq(play->menu.title, "Paused");
}

Test(controls, a_long_page_scrolls_by_wheel_and_by_page_and_the_choice_stays_in_view) {
    rig_start_in(0x44);
    rig_choose("Pace and controls");
    rig_choose("Change keys and buttons");
    g_free(rig_shot("bindings"));
    const MenuLayout *layout = &play->menu.layout;
    const int *chosen = &play->menu.stack[play->menu.depth - 1].chosen;
    events_wheel(play, -2);
    g_free(rig_shot("bindings"));
    cr_expect(layout->first_row == 2 && *chosen == 2);
    rig_tap(GLFW_KEY_PAGE_DOWN);
    cr_expect_eq(*chosen, 2 + layout->rows_shown);
    rig_tap(GLFW_KEY_END);
    cr_expect_str_eq(menu_chosen(&play->menu)->label, "Back");
    rig_tap(GLFW_KEY_HOME);
    cr_expect_eq(*chosen, 0);

    rig_choose(action_label(ACTION_JUMP));
    rig_tap(GLFW_KEY_E);
    cr_expect(strstr(play->viewer.notice, "Pick up or drop") &&
              strstr(play->viewer.notice, "changed places"));
    cr_expect_eq(bindings_action(&play->settings.bindings, GLFW_KEY_SPACE), ACTION_USE);
}

Test(controls, the_right_bracket_looks_right_under_a_following_camera) {
    start_in_the_middle();
    play_set(play, SETTING_CAMERA, CAMERA_FIRST_PERSON);
    const float before = view_bearing(&play->viewer.director.view);
    rig_tap(GLFW_KEY_RIGHT_BRACKET);
    cr_expect_float_eq(view_bearing(&play->viewer.director.view) - before, -GLM_PI_2f, 1e-4);
}

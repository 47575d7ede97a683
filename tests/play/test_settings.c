/* The settings file. */
#include "tests/play/rig.h"

TestSuite(settings, .init = scratch_enter, .fini = scratch_leave);

static Settings load(const char *text) {
    cr_assert(g_file_set_contents("settings.ini", text, -1, nullptr));
    return settings_load("settings.ini");
}

Test(settings, read_the_same_however_they_are_typed) {
    static const char *const texts[] = {
        "volume = 35\ncamera = first-person\ncalm = on\nbind-jump = left-shift, pad-b\n",
        "\xEF\xBB\xBF[Settings]\r\n\r\nVOLUME:35\r\nCamera=\"First_Person\"\r\ncalm=True # "
        "note\r\n; old\r\nBind_Jump\tPad-B Left-Shift",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(Settings) settings = load(texts[i]);
        cr_expect_eq(settings.complaints->len, 0);
        cr_expect(settings.values[SETTING_VOLUME] == 35 &&
                  settings.values[SETTING_CAMERA] == CAMERA_FIRST_PERSON &&
                  settings.values[SETTING_CALM] == 1);
        cr_expect_arr_eq(settings.bindings.of[ACTION_JUMP],
                         ((int[]){GLFW_KEY_LEFT_SHIFT, 0, PAD(B)}), 3 * sizeof(int));
    }
}

Test(settings, a_bad_line_is_reported_and_the_rest_is_kept_in_use_and_in_the_file) {
    g_auto(Settings) settings = load("# mine\nspeed = 99\nvolume = 20 # quiet\ncolour = "
                                     "blue\nbind-jump = moon\nlook = classic\n");
    cr_assert_eq(settings.complaints->len, 3);
    cr_expect_str_eq(
        settings.complaints->pdata[0],
        "settings.ini, line 2: speed is a whole number from 6 to 32. It is passed over");
    cr_expect(settings.values[SETTING_SPEED] == 16 &&
              settings.values[SETTING_LOOK] == LOOK_CLASSIC &&
              settings.bindings.of[ACTION_JUMP][FIRST_KEY] == GLFW_KEY_SPACE);
    cr_expect(settings_set(&settings, SETTING_VOLUME, 30, nullptr) &&
              settings_set(&settings, SETTING_UP, 1, nullptr));
    g_autofree char *text = shell_ok("cat settings.ini");
    cr_expect_str_eq(text, "# mine\nspeed = 99\nvolume = 30 # quiet\ncolour = blue\nbind-jump = "
                           "moon\nlook = classic\nup = up-left\n");
}

Test(settings, a_file_that_is_not_text_is_never_written_over) {
    cr_assert(g_file_set_contents("settings.ini", "v\0o\0l\0", 6, nullptr));
    g_auto(Settings) settings = settings_load("settings.ini");
    cr_expect(settings.complaints->len == 1 &&
              !settings_set(&settings, SETTING_VOLUME, 30, nullptr));
    g_autoptr(GBytes) after = read_file("settings.ini");
    cr_expect_eq(g_bytes_get_size(after), 6);
}

Test(settings, any_rebinding_comes_back_the_same_and_gives_no_control_two_actions) {
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_auto(Settings) settings = load("");
    for (int change = 0; change < 60; change++) {
        const int slot = g_rand_int_range(random, 0, BINDING_SLOTS);
        const int control = slot == PAD_SLOT ? g_rand_int_range(random, PAD_BUTTONS, PAD_STICK)
                                             : g_rand_int_range(random, GLFW_KEY_A, GLFW_KEY_H);
        const Action action = g_rand_int_range(random, 0, ACTION_COUNT);
        Bindings bindings = settings.bindings;
        bindings_set(&bindings, action, slot, control);
        cr_assert(settings_bind(&settings, &bindings, nullptr) &&
                  bindings_action(&bindings, control) == action);
        g_auto(Settings) again = settings_load("settings.ini");
        cr_assert_arr_eq(&again.bindings, &bindings, sizeof bindings, "change %d", change);
    }
}

Test(settings, the_programs_usual_keys_are_none_of_the_spectrums) {
    const Bindings bindings = bindings_usual();
    for (Action action = ACTION_USE + 1; action < ACTION_COUNT; action++) {
        cr_expect_eq(keyboard_key_for(bindings.of[action][FIRST_KEY]), KEY_COUNT, "%s",
                     action_name(action));
    }
}

Test(settings, name_files_from_home_or_from_their_own_folder_as_they_are_typed) {
    g_free(shell_ok("mkdir Roms; touch 'Roms/Mine #1: 48_K.ROM' 'É (1).tzx'"));
    g_auto(Settings) settings = load(
        "ROM = \"~/Roms/Mine #1: 48_K.ROM\" # mine\r\ngame:  É (1).tzx  # ours\nassets = ~/gone\n");
    cr_expect_str_eq(settings.files[SETTING_FILE_GAME], "./É (1).tzx");
    cr_assert_null(settings.files[SETTING_FILE_ASSETS]);
    cr_expect(strstr(settings.complaints->pdata[1], "line 3: there is no file"));
    g_free(shell_ok("mkdir filmation; mv settings.ini É* filmation"));
    expect_failure(1, "/Roms/Mine #1: 48_K.ROM: has 0 bytes", "HOME=$PWD filmation");
    expect_failure(1, "/filmation/É (1).tzx: is empty", "filmation --rom " OPENSE_ROM);
}

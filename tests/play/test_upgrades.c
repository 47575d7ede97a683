/* What was kept while a game still played in 2D must open once it is known. Broomhold stands for
 * such a game, by being played with its profile taken away. */
#include "app/files/game_file.h"
#include "tests/play/rig.h"

TestSuite(upgrades, .init = rig_open, .fini = rig_close);

static void play_unknown() {
    rig_start("broomhold");
    save_machine("Keep.szx", &play_game(play)->spectrum);
    GameFile *file = game_file_open("Keep.szx", OPENSE_ROM, nullptr, nullptr);
    file->game.profile = nullptr;
    memset(&file->game.watch, 0, sizeof file->game.watch);
    shelf_take_game(play, file, false);
    rig_wait(1);
    rig_hold(GLFW_KEY_0, 0.3);
    rig_wait(4);
    rig_hold(GLFW_KEY_A, 2);
    cr_assert_not(play_game(play)->has_scene);
}

Test(upgrades, a_replay_of_frames_still_runs_frame_by_frame) {
    play_unknown();
    cr_assert(shelf_keep_replay(play));
    const uint32_t sum = rig_ram_sum();
    g_free(shell_ok("cp filmation/saves/*/*.replay named.replay && grep -q '\"game\": \"\"' "
                    "named.replay && sed 's/\"game\": \"\", //' named.replay > bare.replay"));
    for (const char *const *file = (const char *[]){"named.replay", "bare.replay", nullptr}; *file;
         file++) {
        rig_start("broomhold");
        cr_assert(shelf_open_file(play, *file));
        RIG_AWAIT(menu_is_open(&play->menu), 60);
        cr_expect_eq(rig_ram_sum(), sum, "%s", *file);
    }
}

Test(upgrades, saves_that_went_by_the_files_name_are_offered_and_load_in_3d) {
    play_unknown();
    cr_assert(shelf_save(play, SLOT_QUICK));
    rig_start("Keep.szx");
    cr_expect_str_eq(menu_chosen(&play->menu)->label, "Continue");
    cr_assert(shelf_load(play, SLOT_QUICK));
    RIG_AWAIT(play_game(play)->has_scene, 1);
    cr_expect_eq(rig_scene()->room.id, 0x43);
}

Test(upgrades, another_programs_saves_under_the_same_file_name_stay_its_own) {
    rig_start("broomhold");
    g_autofree Spectrum *keep = g_memdup2(&play_game(play)->spectrum, sizeof *keep);
    rig_start(nullptr);
    save_machine("game.szx", &play_game(play)->spectrum);
    rig_start("game.szx");
    rig_wait(0.5);
    save_machine("game.szx", keep);
    rig_start("game.szx");
    cr_expect(play_game(play)->profile && !menu_is_open(&play->menu));
    cr_expect(g_file_test("filmation/saves/game.szx/auto.szx", G_FILE_TEST_EXISTS));
}

/* Rewinding, saves and replays. */
#include "tests/play/rig.h"

#include <signal.h>
#include <sys/resource.h>
#include <zlib.h>

TestSuite(keeping, .init = rig_open, .fini = rig_close);

static void play_at_random(GRand *random, double seconds) {
    static const int keys[] = {GLFW_KEY_UP,    GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_LEFT,
                               GLFW_KEY_SPACE, GLFW_KEY_E,     GLFW_KEY_0};
    for (const double until = rig_now + seconds; rig_now < until;) {
        rig_hold(keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))],
                 g_rand_double_range(random, 0, 0.8));
    }
}

/* The keys lose all five lives, and start again from the title. */
Test(keeping, rewinding_to_any_step_and_pressing_the_same_keys_gives_the_same_ram) {
    enum { STEPS = 2600 };
    g_autofree Game *game = start_real_game();
    visit_room(game, 0xE2);
    g_auto(Ticker) ticker = ticker_new(game, PACE_STEADY);
    History *history = history_new(&ticker);
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    KeySet keys[STEPS];
    uLong sums[STEPS + 1] = {crc32(0, game->spectrum.memory, MEMORY_SIZE)};
    int on_screen = 0;
    for (int step = 0; step < STEPS; step++) {
        keys[step] = game->mode == GAME_IN_ROOM
                         ? (game->scene.room.id == 0xE2 ? KEY_BIT(KEY_A) : random_play_keys(random))
                     : step % 16 < 12 ? KEY_BIT(KEY_0)
                                      : 0;
        ticker_step(&ticker, keys[step], nullptr);
        history_add(history, &ticker, keys[step]);
        sums[step + 1] = crc32(0, game->spectrum.memory, MEMORY_SIZE);
        on_screen += game->mode == GAME_ON_SCREEN;
    }
    cr_expect(on_screen > 100 && on_screen < STEPS - 500);
    for (int step = STEPS - 1; step >= 0; step -= g_rand_int_range(random, 1, 24)) {
        history_seek(history, &ticker, step);
        cr_assert_eq(crc32(0, game->spectrum.memory, MEMORY_SIZE), sums[step], "back at %d", step);
        for (int again = step; again < MIN(step + 20, STEPS); again++) {
            ticker_step(&ticker, keys[again], nullptr);
            history_add(history, &ticker, keys[again]);
            cr_assert_eq(crc32(0, game->spectrum.memory, MEMORY_SIZE), sums[again + 1]);
        }
    }
    history_free(history);
}

Test(keeping, a_whole_forty_days_can_be_rewound_and_takes_under_64_mib, .timeout = 600) {
    rig_start_in(0x44);
    play_set(play, SETTING_INFINITE_LIVES, true);
    rig_refresh_rate = 10;
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    while (rig_scene()->status.day < 39 || !rig_scene()->status.night) {
        play_at_random(random, 5);
        cr_assert(play_game(play)->has_scene && rig_scene()->status.lives == 4);
    }
    const History *history = play->runner->history;
    printf("%d steps take %.1f MiB\n", (int)history_position(history),
           (double)history_bytes(history) / (1 << 20));
    cr_expect(history_first(history) == 0 && history_bytes(history) < 64 << 20);
    rig_hold(GLFW_KEY_BACKSPACE, 25);
    cr_expect(history_position(history) == 1 && rig_scene()->room.id == 0x44 &&
              rig_scene()->status.day == 0);
    fflush(stdout);
}

static float shown_x() {
    const float before =
        play->runner->ticker.last.before.room.objects[SCENE_PLAYER_SLOT].position[0];
    return glm_lerp(before, rig_player()->position[0], runner_blend(play->runner));
}

Test(keeping, rewinding_is_smooth_and_play_goes_on_from_where_it_stops) {
    rig_start_in(0x44);
    rig_hold(GLFW_KEY_RIGHT, 2);
    events_control(play, GLFW_KEY_BACKSPACE, true);
    for (int frame = 0; frame < 40; frame++) {
        const float x = shown_x();
        rig_wait(0);
        cr_assert(x - shown_x() > 0.9F && x - shown_x() < 1.4F, "frame %d: %f", frame,
                  x - shown_x());
    }
    const float x = shown_x();
    events_control(play, GLFW_KEY_BACKSPACE, false);
    rig_wait(1);
    cr_expect(shown_x() >= x && shown_x() <= x + 3);
}

Test(keeping, a_load_brings_back_the_save_and_can_be_undone_or_rewound) {
    rig_start_in(0x44);
    rig_tap(GLFW_KEY_F5);
    const int saved_x = rig_player()->position[0];
    rig_hold(GLFW_KEY_RIGHT, 1);
    const int later_x = rig_player()->position[0];
    rig_tap(GLFW_KEY_F9);
    cr_expect(saved_x < later_x - 30 && rig_player()->position[0] == saved_x && rig_scene()->cut);
    rig_choose("Load");
    cr_expect_neq(menu_chosen(&play->menu)->picture, 0);
    g_free(rig_shot("load"));
    rig_choose("Undo last load");
    cr_expect_eq(rig_player()->position[0], later_x);
    events_control(play, GLFW_KEY_BACKSPACE, true);
    RIG_AWAIT(rig_player()->position[0] == saved_x, 0.3);
    RIG_AWAIT(rig_player()->position[0] > later_x - 7, 0.3);
    g_autofree char *info = shell_ok("filmation info filmation/saves/*/quick.szx");
    cr_expect(strstr(info, "szx") && strstr(info, "Knight Lore"), "%s", info);
}

Test(keeping, each_room_and_quitting_are_saved_and_a_new_game_does_not_lose_the_old) {
    rig_start_in(0x44);
    rig_hold(GLFW_KEY_LEFT, 0.6);
    saves_wait(play->saves);
    g_free(shell_ok(
        "filmation trace filmation/saves/*/auto.szx --ticks 1 | grep -q '\"room\": \"0x43\"'"));
    rig_wait(1);
    const SceneObject left = *rig_player();
    for (int run = 0; run < 2; run++) { /* the first only looks at the title */
        rig_start_at_title();
        cr_assert_str_eq(menu_chosen(&play->menu)->label, "Continue");
        g_free(rig_shot("continue"));
        run ? rig_choose("Continue") : rig_tap(GLFW_KEY_ESCAPE);
        rig_wait(0.2);
    }
    cr_expect(rig_scene()->room.id == 0x43 &&
              memcmp(rig_player()->position, left.position, 3) == 0);
    g_clear_pointer(&play, play_free);
    g_free(shell_ok("touch -d 2020-02-02 filmation/saves/*/auto.szx"));
    rig_start_at_title();
    rig_choose("New game");
    RIG_AWAIT(rig_scene()->appeared, 6);
    rig_start_in(0x2F);
    cr_expect(shelf_load(play, "earlier-2") && rig_scene()->room.id == 0x43);
    g_free(shell_ok("date -r filmation/saves/*/earlier-2.szx -I | grep -qx 2020-02-02"));
}

Test(keeping, a_full_disk_is_reported_and_leaves_the_old_files_whole) {
    rig_start_in(0x44);
    rig_tap(GLFW_KEY_F5);
    play_set(play, SETTING_VOLUME, 50);
    g_free(shell_ok("cp -r filmation before"));
    rig_hold(GLFW_KEY_RIGHT, 0.5);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, limit.rlim_max});
    rig_tap(GLFW_KEY_F5);
    g_autofree char *about_save = g_strdup(play->viewer.notice);
    play_set(play, SETTING_VOLUME, 60);
    setrlimit(RLIMIT_FSIZE, &limit);
    cr_expect(strstr(about_save, "quick.szx: cannot be written"), "%s", about_save);
    cr_expect(strstr(play->viewer.notice, "settings.ini: cannot be written"));
    g_free(shell_ok("diff -r filmation before"));
}

Test(keeping, a_damaged_save_or_a_dropped_file_that_is_no_game_loses_nothing) {
    rig_start_in(0x44);
    rig_tap(GLFW_KEY_F5);
    g_free(shell_ok("truncate -s 300 filmation/saves/*/quick.szx; echo hello > letter.txt; echo "
                    "'{' > cut.replay"));
    const uLong sum = rig_ram_sum();
    cr_expect_not(shelf_load(play, SLOT_QUICK) || shelf_open_file(play, "letter.txt") ||
                  shelf_open_file(play, "cut.replay"));
    cr_expect(rig_ram_sum() == sum &&
              strstr(play->viewer.notice, "cut.replay: is not a whole replay"));
    g_autofree Spectrum *basic = new_spectrum();
    save_machine("basic.szx", basic);
    cr_expect(shelf_open_file(play, "basic.szx") && !play_game(play)->profile);
}

Test(keeping, a_replay_from_the_title_runs_the_same_from_its_file_under_another_camera_and_pace) {
    rig_start_at_title();
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    rig_wait(0.7);
    rig_tap(GLFW_KEY_0);
    play_at_random(random, 25);
    rig_hold(GLFW_KEY_BACKSPACE, 1);
    play_set(play, SETTING_INFINITE_LIVES, true);
    play_at_random(random, 25);
    rig_choose("Replays");
    rig_choose("Keep this game as a replay");
    const uLong sum = rig_ram_sum();
    g_free(shell_ok("cp filmation/saves/*/*.replay Mine.REPLAY && sed 's/\"rom\": \"/&1/' "
                    "Mine.REPLAY > other.replay"));

    rig_start(nullptr);
    play_set(play, SETTING_INFINITE_LIVES, false);
    play_set(play, SETTING_CAMERA, CAMERA_CHASE);
    play_set(play, SETTING_PACE, PACE_ORIGINAL);
    g_free(shell_ok("cp -r filmation/saves before"));
    cr_expect(!shelf_open_file(play, "other.replay") && strstr(play->viewer.notice, "another ROM"));
    g_free(shell_ok("sed 's/\"keys\":/& 5, \"other\":/' Mine.REPLAY > keyless.replay"));
    cr_expect(!shelf_open_file(play, "keyless.replay") && strstr(play->viewer.notice, "damaged"));
    cr_assert(shelf_open_file(play, "Mine.REPLAY"));
    rig_hold(GLFW_KEY_LEFT, 10);
    rig_hold(GLFW_KEY_BACKSPACE, 1);
    RIG_AWAIT(menu_is_open(&play->menu), 120);
    cr_expect_eq(rig_ram_sum(), sum);
    g_clear_pointer(&play, play_free);
    g_free(shell_ok("diff -r filmation/saves before"));
}

Test(keeping, every_mistake_in_the_settings_is_shown_at_the_start) {
    g_free(
        shell_ok("mkdir filmation; printf 'speed = 99\\nlook = dim\\n' > filmation/settings.ini"));
    rig_start(nullptr);
    cr_expect(strstr(play->viewer.notice, "line 1") && strstr(play->viewer.notice, "line 2"));
}

Test(keeping, a_save_from_under_another_rom_loads_and_says_so) {
    rig_start_in(0x44);
    rig_tap(GLFW_KEY_F5);
    rig_tap(GLFW_KEY_F9);
    cr_expect_not(strstr(play->viewer.notice, "ROM"));
    rig_memory()[100] ^= 1;
    rig_tap(GLFW_KEY_F9);
    cr_expect(strstr(play->viewer.notice, "This save was made under another ROM (OpenSE"));
}

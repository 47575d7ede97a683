/* Real-time play, on a made-up clock. */
#include "app/play/frame_meter.h"
#include "app/play/runner.h"
#include "tests/support/inputs.h"

#include <GLFW/glfw3.h>
#include <criterion/criterion.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

static void tap(Runner *runner, int key) {
    keyboard_event(&runner->keyboard, runner->ticker.game, key, true);
    keyboard_event(&runner->keyboard, runner->ticker.game, key, false);
}

static void play_for(Runner *runner, double *now, double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
        runner_advance(runner, *now += 1.0 / 60);
    }
}

Test(pace, steady_drops_silence_and_keeps_pitch) {
    const SpeakerEdge played[] = {
        {1100000, 16}, {1101000, 0}, {1102500, 16}, {1700000, 0}, {1700700, 16}};
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    g_array_append_vals(edges, played, G_N_ELEMENTS(played));
    cr_expect_eq(pace_arrange(PACE_STEADY, edges, 1000000, 1800000), 218750);
    const SpeakerEdge *heard = (SpeakerEdge *)edges->data;
    cr_expect(heard[1].time - heard[0].time == 1000 && heard[2].time - heard[1].time == 1500 &&
              heard[4].time - heard[3].time == 700 && heard[4].time < 218750);

    g_array_set_size(edges, 0);
    for (uint64_t time = 0; time <= 500000; time += 1000) {
        g_array_append_vals(edges, &(SpeakerEdge){time, 0}, 1);
    }
    cr_expect_eq(pace_arrange(PACE_STEADY, edges, 0, 900000), 500000, "a long sound lengthens it");
    cr_expect_eq(pace_arrange(PACE_ORIGINAL, edges, 0, 900000), 900000);
}

Test(runner, keeps_its_speed_at_any_refresh_rate) {
    g_autofree Game *start = start_real_game();
    for (const int *rate = (int[]){30, 60, 144, 240, 0}; *rate; rate++) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        g_autoptr(Runner) runner = runner_new(game, PACE_STEADY);
        guint samples = 0;
        for (int frame = 0; frame < 5 * *rate; frame++) {
            const double now = (double)frame / *rate;
            runner_advance(runner, now);
            samples += runner->samples->len;
            cr_assert_float_eq((double)runner->ticker.stamp.tick - 1 + runner_blend(runner, now),
                               16 * now, 1e-3, "motion is even");
        }
        cr_expect_eq(runner->ticker.stamp.tick, 80);
        cr_expect_eq(samples, 5 * BEEPER_RATE);
        cr_expect_eq(runner_advance(runner, 600), 1, "a stall is not made up for");
    }
}

Test(runner, the_shortest_tap_works_once) {
    for (int wait = 0; wait < 8; wait++) { /* at several points of the menu's tune */
        g_autofree Game *game = open_real_game(PUBLIC_SNA);
        g_autoptr(Runner) runner = runner_new(game, PACE_STEADY);
        double now = 0;
        play_for(runner, &now, 0.31 * wait);
        tap(runner, GLFW_KEY_0);
        play_for(runner, &now, 5);
        cr_assert(game->has_scene && game->scene.appeared, "after %d", wait);

        tap(runner, GLFW_KEY_LEFT);
        play_for(runner, &now, 0.5);
        cr_expect_eq(game->scene.room.objects[SCENE_PLAYER_SLOT].facing, SOUTH);
        tap(runner, GLFW_KEY_SPACE);
        play_for(runner, &now, 0.5);
        cr_expect_eq(game->mode, GAME_PAUSED);
        tap(runner, GLFW_KEY_SPACE);
        play_for(runner, &now, 0.5);
        cr_expect_eq(game->mode, GAME_IN_ROOM);
    }
}

Test(runner, a_tap_starts_the_game_from_a_menu_that_has_fallen_silent) {
    for (int wait = 0; wait < 12; wait++) {
        g_autofree Game *game = open_real_game(PUBLIC_SNA);
        g_autoptr(Runner) runner = runner_new(game, PACE_STEADY);
        double now = 0;
        tap(runner, GLFW_KEY_2);
        play_for(runner, &now, 1 + wait / 60.0);
        cr_expect_eq(game->spectrum.memory[0x5BA4], 2, "Kempston");
        tap(runner, GLFW_KEY_0);
        play_for(runner, &now, 4);
        cr_expect(game->has_scene, "after %d", wait);
    }
}

static void count_frames(FrameMeter *meter, double usual, double every_fifth) {
    for (int frame = 0; frame < 24; frame++) {
        frame_meter_count(meter, frame % 5 ? usual : every_fifth);
    }
}

Test(frame_meter, tries_high_once_if_there_is_time_and_minds_slowness_but_not_hitches) {
    FrameMeter meter = {0};
    count_frames(&meter, 0.010, 0.001);
    cr_expect_not(meter.high);
    count_frames(&meter, 0.002, 0.002);
    cr_expect(meter.high);
    count_frames(&meter, 0.016, 0.3);
    cr_expect(meter.high);
    count_frames(&meter, 0.02, 0.02);
    count_frames(&meter, 0.002, 0.002);
    cr_expect_not(meter.high);
}

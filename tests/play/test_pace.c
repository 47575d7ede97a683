/* The speed of play, and its sound. */
#define AL_ALEXT_PROTOTYPES
#include "tests/play/rig.h"

#include <alext.h>

TestSuite(clock, .init = rig_open, .fini = rig_close);

static double ticks_shown() {
    return (double)play->runner->ticker.last.stamp.tick + runner_blend(play->runner);
}

/* A device that plays only when it is asked for samples. */
static ALCdevice *attach_loopback() {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_MONO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_SHORT_SOFT,
                                    ALC_FREQUENCY,
                                    BEEPER_RATE,
                                    0};
    ALCdevice *device = alcLoopbackOpenDeviceSOFT(nullptr);
    play->sound = sound_open_on(device, format);
    cr_assert_not_null(play->sound);
    return device;
}

Test(clock, moves_evenly_at_16_ticks_a_second_at_any_refresh_rate_with_or_without_sound) {
    for (const int *rate = (int[]){30, 60, 144, 240, 0}; *rate; rate++) {
        for (int sound = 0; sound < 2; sound++) {
            rig_refresh_rate = *rate;
            rig_start_in(sound ? 0x44 : 0x2F);
            if (sound) {
                attach_loopback();
            }
            const double began = ticks_shown();
            for (int frame = 1; frame <= 3 * *rate; frame++) {
                rig_wait(0);
                cr_assert_float_eq(ticks_shown() - began, 16.0 * frame / *rate, 1e-3);
            }
        }
    }
}

static double ticks_in(double seconds) {
    const double began = ticks_shown();
    rig_wait(seconds);
    return ticks_shown() - began;
}

Test(clock, is_steady_in_the_slowest_room_and_can_be_changed_or_hurried) {
    rig_start_in(0x8C);
    cr_expect_float_eq(ticks_in(2), 32, 0.01);
    play_set(play, SETTING_PACE, PACE_ORIGINAL);
    const uint64_t began = play->runner->ticker.last.stamp.tstates;
    const double ticks = ticks_in(4);
    cr_expect_float_eq((double)(play->runner->ticker.last.stamp.tstates - began) /
                           TSTATES_PER_SECOND,
                       4, 0.25, "the Spectrum's own time");
    cr_expect_lt(ticks, 0.75 * 4 * USUAL_TICK_RATE);
    play_set(play, SETTING_PACE, PACE_STEADY);
    play_set(play, SETTING_SPEED, 10);
    rig_wait(0.3);
    cr_expect_float_eq(ticks_in(2), 20, 0.01);
    events_control(play, GLFW_KEY_BACKSLASH, true);
    cr_expect_float_eq(ticks_in(1), 40, 0.01);
}

Test(clock, does_not_stall_at_a_door) {
    rig_start_in(0x44);
    events_control(play, GLFW_KEY_LEFT, true);
    cr_expect_float_eq(ticks_in(1.5), 24, 0.01);
    cr_expect_eq(rig_scene()->room.id, 0x43);
}

Test(clock, makes_up_for_no_stall_hiding_or_pause_and_rests_while_paused) {
    rig_start_in(0x44);
    for (const double *gap = (double[]){0.2, 3, 8 * 3600, 0}; *gap > 0; gap++) {
        rig_now += *gap;
        cr_expect_lt(ticks_in(0), 1.7);
    }
    play->hidden = true;
    cr_expect_eq(ticks_in(5), 0);
    cr_expect(play_advance(play, rig_now) >= 0.5 && !play->needs_drawing);
    play->hidden = false;
    cr_expect_lt(ticks_in(0), 0.3);

    rig_tap(GLFW_KEY_ESCAPE);
    g_free(rig_shot("pause"));
    cr_expect_eq(ticks_in(5), 0);
    cr_expect(play_advance(play, rig_now) >= 0.5 && !play->needs_drawing);
}

/* For ever: flip the speaker, and wait. */
#define TONE 0xEE, 0x10, 0xD3, 0xFE, 0x06, 0x00, 0x10, 0xFE, 0x18, 0xF6

/* The longest time, in samples, that a steady tone stays on one side of 0 while one frame is late.
 */
static int longest_gap(double lateness) {
    enum { FRAME = BEEPER_RATE / 60 };
    g_autofree Spectrum *spectrum = NEW_PROGRAM(TONE);
    save_machine("tone.szx", spectrum);
    rig_start("tone.szx");
    menu_close(&play->menu);
    ALCdevice *device = attach_loopback();
    int longest = 0;
    for (int frame = 0, run = 0, last = 0; frame < 60; frame++) {
        const double late = frame == 40 ? lateness : 0;
        const int count = FRAME + (int)(late * BEEPER_RATE);
        g_autofree int16_t *heard = g_new(int16_t, count);
        alcRenderSamplesSOFT(device, heard, count);
        rig_now += late;
        rig_wait(0);
        for (int i = 0; frame > 20 && i < count; i++) {
            run = (heard[i] > 50) == last ? run + 1 : 0;
            last = heard[i] > 50;
            longest = MAX(longest, run);
        }
    }
    return longest;
}

Test(clock, one_late_frame_leaves_no_gap_in_the_sound) {
    cr_expect_lt(longest_gap(0.05), 60, "half of its cycle is 43 samples");
    cr_expect_gt(longest_gap(0.4), 1000, "a real stall is heard");
}

Test(clock, a_pause_holds_the_sound_and_it_goes_on_afterwards) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(TONE);
    save_machine("tone.szx", spectrum);
    rig_start("tone.szx");
    ALCdevice *device = attach_loopback();
    rig_wait(0.4);
    for (int paused = 1; paused >= 0; paused--) {
        int16_t heard[BEEPER_RATE / 8];
        int loudest = 0;
        rig_tap(GLFW_KEY_ESCAPE);
        rig_wait(0);
        alcRenderSamplesSOFT(device, heard, G_N_ELEMENTS(heard));
        for (size_t i = G_N_ELEMENTS(heard) - 500; i < G_N_ELEMENTS(heard); i++) {
            loudest = MAX(loudest, abs(heard[i]));
        }
        cr_expect_eq(loudest < 50, paused, "%d", loudest);
    }
}

Test(pace, steady_drops_silence_and_keeps_pitch) {
    const SpeakerEdge played[] = {
        {1100000, 16}, {1101000, 0}, {1102500, 16}, {1700000, 0}, {1700700, 16}};
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    g_array_append_vals(edges, played, G_N_ELEMENTS(played));
    cr_expect_eq(pace_arrange(PACE_STEADY, 16, edges, 1000000, 1800000), 218750);
    const SpeakerEdge *heard = (SpeakerEdge *)edges->data;
    cr_expect(heard[1].time - heard[0].time == 1000 && heard[2].time - heard[1].time == 1500 &&
              heard[4].time - heard[3].time == 700 && heard[4].time < 218750);

    g_array_set_size(edges, 0);
    for (uint64_t time = 0; time <= 500000; time += 1000) {
        g_array_append_vals(edges, &(SpeakerEdge){time, 0}, 1);
    }
    cr_expect_eq(pace_arrange(PACE_STEADY, 16, edges, 0, 900000), 500000,
                 "a long sound lengthens it");
    cr_expect_eq(pace_arrange(PACE_ORIGINAL, 16, edges, 0, 900000), 900000);
}

static void count_frames(FrameMeter *meter, double usual, double every_fifth) {
    for (int frame = 0; frame < 24; frame++) {
        frame_meter_count(meter, frame % 5 ? usual : every_fifth);
    }
}

Test(frame_meter, tries_high_once_if_there_is_time_and_minds_slowness_but_not_hitches) {
    FrameMeter meter = {};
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

Test(frame_meter, gives_up_pixels_last_and_takes_them_back_without_wavering) {
    FrameMeter meter = {};
    count_frames(&meter, 0.020, 0.2);
    cr_expect_eq(meter.coarseness, 0);
    for (int step = 0; step < 8; step++) {
        const double whole = 0.19 / pow(1.5, step);
        int changes = 0;
        for (int frame = 0; frame < 400; frame++) {
            const int before = meter.coarseness;
            frame_meter_count(&meter, whole / (1 << meter.coarseness));
            changes += frame > 100 && meter.coarseness != before;
        }
        cr_expect_eq(changes, 0);
        cr_expect_leq(whole / (1 << meter.coarseness), 1.0 / 40);
    }
    cr_expect_eq(meter.coarseness, 0);
    cr_expect_not(meter.high);
}

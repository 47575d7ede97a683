#include "emu/beeper.h"

#include <criterion/criterion.h>

/* The sound of one pulse in a second of silence. */
static GArray *pulse(uint64_t start, uint64_t width) {
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    g_array_append_vals(edges, ((SpeakerEdge[]){{start, ULA_EAR}, {start + width, 0}}), 2);
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    Beeper beeper = beeper_at_rest(0);
    beeper_play(&beeper, edges, 0, TSTATES_PER_SECOND, samples);
    return samples;
}

Test(beeper, averages_a_pulse_that_is_shorter_than_a_sample) {
    g_autoptr(GArray) whole = pulse(0, 1000);
    const double full = g_array_index(whole, int16_t, 0);
    cr_assert_gt(full, 8000);
    for (uint64_t width = 10; width <= 70; width += 20) {
        g_autoptr(GArray) samples = pulse(3, width);
        cr_expect_float_eq(g_array_index(samples, int16_t, 0) / full,
                           (double)width * BEEPER_RATE / TSTATES_PER_SECOND, 0.001);
    }
}

Test(beeper, settles_to_silence_with_the_speaker_left_on) {
    g_autoptr(GArray) samples = pulse(0, TSTATES_PER_SECOND);
    cr_assert_eq(samples->len, BEEPER_RATE);
    cr_expect_eq(g_array_index(samples, int16_t, BEEPER_RATE / 5), 0);
}

Test(beeper, loses_no_time_between_calls) {
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    Beeper beeper = beeper_at_rest(ULA_EAR);
    for (uint64_t t = 0; t < TSTATES_PER_SECOND; t += 50) {
        beeper_play(&beeper, edges, t, t + 50, samples);
    }
    cr_expect_eq(samples->len, BEEPER_RATE);
    cr_expect_eq(g_array_index(samples, int16_t, 0), 0);
}

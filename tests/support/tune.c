#include "tests/support/tune.h"

#include "tests/support/inputs.h"

#include <criterion/criterion.h>
#include <math.h>

enum { TUNE = 0xB253, NOTE_TABLE = 0xB332, NOTES = 20, LEAST_CYCLES = 6 };

/* Each half of a cycle is a DJNZ loop of B turns and C - 1 of 256; the rest takes 101 T-states. */
static double pitch_of(const uint8_t *memory, int note) {
    const int b = memory[NOTE_TABLE + 3 * note];
    const int c = memory[NOTE_TABLE + 3 * note + 1];
    const int half = 13 * (b ? b : 256) - 5 + (c - 1) * (13 * 256 - 5) + 16 * c - 5;
    return 3.5e6 / (2 * half + 101);
}

/* The pitch of each run of even cycles, with repeats of a note taken as one. */
static GArray *hear_notes(const int16_t *samples, size_t count, size_t stride, int rate) {
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(double));
    double began = 0;
    double last = 0;
    int cycles = 0;
    for (size_t i = 1; i < count; i++) {
        if (samples[(i - 1) * stride] >= 2000 || samples[i * stride] < 2000) {
            continue;
        }
        const double now = (double)i;
        const double period = cycles ? (last - began) / cycles : now - last;
        if (fabs(now - last - period) > 1.6) {
            const double previous = notes->len ? g_array_index(notes, double, notes->len - 1) : 0;
            const double pitch = rate / period;
            if (cycles >= LEAST_CYCLES && fabs(previous / pitch - 1) > 0.02) {
                g_array_append_val(notes, pitch);
            }
            began = now;
            cycles = 0;
        } else {
            cycles++;
        }
        last = now;
    }
    return notes;
}

void expect_menu_tune(const int16_t *samples, size_t count, size_t stride, int rate) {
    g_autofree Game *game = open_real_game(PUBLIC_Z80);
    g_autoptr(GArray) notes = hear_notes(samples, count, stride, rate);
    cr_assert_geq(notes->len, NOTES);
    double worst = 0;
    for (int i = 0; i < NOTES; i++) {
        const double wanted =
            pitch_of(game->spectrum.memory, game->spectrum.memory[TUNE + i] & 0x3F);
        const double heard = g_array_index(notes, double, i);
        cr_expect_float_eq(heard / wanted, 1, 0.005, "note %d is %.1f Hz, not %.1f", i, heard,
                           wanted);
        worst = fmax(worst, fabs(1200 * log2(heard / wanted)));
    }
    cr_log_info("the worst note is %.1f cents out", worst);
}

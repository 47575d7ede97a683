#include "emu/beeper.h"

#include <math.h>

/* MIC moves the speaker's pin about a tenth as far as EAR does. */
enum { EAR_SWING = 14000, MIC_SWING = 1400 };

/* A high-pass filter at about 20 Hz. */
static const double offset_rate = 2 * G_PI * 20 / BEEPER_RATE;

static int level_of(uint8_t ula_port) {
    return (ula_port & ULA_EAR ? EAR_SWING : 0) + (ula_port & ULA_MIC ? MIC_SWING : 0);
}

Beeper beeper_at_rest(uint8_t ula_port) {
    return (Beeper){.level = level_of(ula_port), .offset = level_of(ula_port)};
}

static void hold(Beeper *beeper, uint64_t tstates, GArray *samples) {
    uint64_t remaining = tstates * BEEPER_RATE;
    guint next = samples->len;
    g_array_set_size(samples, next + (guint)((beeper->filled + remaining) / TSTATES_PER_SECOND));
    for (; next < samples->len; next++) {
        const uint32_t rest = TSTATES_PER_SECOND - beeper->filled;
        const double average = (beeper->sum + (double)beeper->level * rest) / TSTATES_PER_SECOND;
        const double swing = average - beeper->offset;
        g_array_index(samples, int16_t, next) = (int16_t)lrint(swing);
        /* Left to fade for ever, the offset would become a subnormal number, which is slow. */
        beeper->offset = fabs(swing) < 0.25 ? average : beeper->offset + swing * offset_rate;
        beeper->filled = 0;
        beeper->sum = 0;
        remaining -= rest;
    }
    beeper->filled += (uint32_t)remaining;
    beeper->sum += (double)beeper->level * (double)remaining;
}

void beeper_play(Beeper *beeper, const GArray *edges, uint64_t from, uint64_t to, GArray *samples) {
    for (guint i = 0; i < edges->len; i++) {
        const SpeakerEdge *edge = &g_array_index(edges, SpeakerEdge, i);
        hold(beeper, edge->time - from, samples);
        beeper->level = level_of(edge->level);
        from = edge->time;
    }
    hold(beeper, to - from, samples);
}

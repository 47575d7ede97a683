/* Turns the speaker's level over time into 16-bit mono samples. Each sample is the average level
 * over its own stretch of time, so a pulse shorter than a sample still counts for its width. */
#pragma once

#include "emu/spectrum.h"

enum { BEEPER_RATE = 44100 };

typedef struct {
    int level;
    uint32_t filled; /* how much of the next sample has passed, in 1 / BEEPER_RATE T-states */
    double sum;      /* level times time, over that part */
    double offset;   /* the slow average, taken off so that silence is 0 at any level */
} Beeper;

/* A beeper that has long been at the level in a byte for the ULA's port. */
Beeper beeper_at_rest(uint8_t ula_port);

/* Appends to `samples` (int16_t) the sound from time `from` to `to`, between which lie `edges`. */
void beeper_play(Beeper *beeper, const GArray *edges, uint64_t from, uint64_t to, GArray *samples);

/* How long a tick lasts for the player. Pace is presentation: it never changes what happens. */
#pragma once

#include "emu/spectrum.h"

typedef enum { PACE_STEADY, PACE_ORIGINAL, PACE_COUNT } Pace;

/* Ends in nullptr. */
extern const char *const pace_names[PACE_COUNT + 1];

enum { USUAL_TICK_RATE = 16 }; /* steady ticks to a second */

/* Takes the speaker's edges from emulated time `from` to `to`, and moves them to when they are to
 * be heard, counted from the tick's start. Returns the tick's length, in T-states.
 *
 * A steady tick drops the silences in which the Spectrum was drawing. It keeps every sound's own
 * timing, and so its pitch, and is lengthened only by a sound that does not fit. */
uint64_t pace_arrange(Pace pace, int tick_rate, GArray *edges, uint64_t from, uint64_t to);

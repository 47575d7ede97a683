/* Runs a game in real time. It is given the time and has no clock or window of its own. */
#pragma once

#include "app/play/keyboard.h"
#include "app/ticker.h"
#include "emu/beeper.h"
#include "emu/display.h"

#include <stdio.h>

typedef struct {
    Ticker ticker;
    Keyboard keyboard;
    FILE *trace;     /* gets a line for each tick, if not NULL */
    GArray *samples; /* int16_t: the sound of the last runner_advance */

    /* The rest is the runner's to write. */
    Display display;
    bool display_is_stale; /* it is not kept up in rooms */
    Beeper beeper;
    double step_ends, tick_began, tick_length; /* seconds */
} Runner;

/* Its time begins at 0. */
Runner *runner_new(Game *game, Pace pace);
void runner_free(Runner *runner);

/* Runs every step that is due by `now`, in seconds. After a stall it goes on from where it was,
 * and does not race to catch up. Returns how many steps it ran. */
int runner_advance(Runner *runner, double now);

/* How far from the scene before to the latest one the picture should be. */
float runner_blend(const Runner *runner, double now);

/* The Spectrum's own picture. In a room, that is of the same tick as the scene. */
const Display *runner_screen(Runner *runner);

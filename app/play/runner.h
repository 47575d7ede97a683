/* Runs a game in real time, forwards and back. It is given the time and has no clock or window of
 * its own. */
#pragma once

#include "app/play/input/helm.h"
#include "app/play/keeping/history.h"
#include "emu/beeper.h"
#include "emu/display.h"

#include <stdio.h>

typedef struct {
    Ticker ticker;
    Helm helm;
    bool keep_lives;
    FILE *trace;     /* gets a line for each tick, if not nullptr */
    GArray *samples; /* int16_t: the sound of the last runner_advance */

    /* The rest is the runner's to write. */
    History *history;
    GArray *script;        /* the keys of the replay that is being watched, or nullptr */
    uint64_t script_start; /* its place in the history */
    Display display;
    bool display_is_stale; /* it is not kept up in rooms */
    Beeper beeper;
    double now, step_began, step_length; /* seconds of play */
} Runner;

Runner *runner_new(Game *game, Pace pace);
void runner_free(Runner *runner);

/* Lets that many seconds pass, and runs every step that falls due. Returns how many it ran. */
int runner_advance(Runner *runner, double seconds);

/* Goes back by that many steps, which need not be whole. False once it can go no further. */
bool runner_rewind(Runner *runner, double steps);

/* Goes one step back or on, or with 0 none, and shows that step's end. A step on that has been
 * played before has the same keys. */
void runner_step_once(Runner *runner, int way);

/* Goes on from another state of the machine. A rewind leads back to this one. */
void runner_jump(Runner *runner, const Game *game);

/* Jumps to the replay's start, and takes its keys in place of the user's until they run out. */
void runner_watch(Runner *runner, const Replay *replay);
void runner_stop_watching(Runner *runner);

/* How far from the scene before to the latest one the picture should be. */
float runner_blend(const Runner *runner);

double runner_seconds_to_step(const Runner *runner);

/* The Spectrum's own picture. In a room, that is of the same tick as the scene. */
const Display *runner_screen(Runner *runner);

/* Loads a tape as its owner would, but flat out: enters LOAD, plays it whenever the program is
 * listening, and answers a question that comes before the rest. */
#pragma once

#include "emu/formats/tape.h"
#include "emu/spectrum.h"

/* Those after LOAD_UNHEARD are failures. */
typedef enum {
    LOAD_DONE,
    LOAD_STOPPED,     /* by a stop block, with the program wanting more */
    LOAD_UNHEARD,     /* the program stopped listening before the end, and seems to be running */
    LOAD_NO_PROGRAM,  /* the tape has no header that LOAD would take */
    LOAD_NOT_BEGUN,   /* the ROM did not take the command */
    LOAD_BASIC_ERROR, /* see `report` */
    LOAD_RESET,
    LOAD_HUNG,    /* it stopped listening before the end, and shows no sign of life */
    LOAD_RAN_OUT, /* the tape ended with the program wanting more */
} LoadOutcome;

typedef struct {
    LoadOutcome outcome;
    uint64_t played; /* T-states of tape */
    char report;     /* BASIC's: R is a tape loading error */
    bool paged;      /* the program asked for banks that only a 128K machine has */
} LoadResult;

/* Is told now and then how much of the tape has played, from 0 to 1. */
typedef struct {
    void (*show)(void *data, const Spectrum *spectrum, float share);
    void *data;
} LoadWatcher;

/* The machine keeps only its ROM. Ends as soon as a game that we know is running, or else when the
 * tape does, or when the program has long stopped listening. `watcher` may be nullptr. */
LoadResult loading_run(Spectrum *spectrum, const Tape *tape, const LoadWatcher *watcher);

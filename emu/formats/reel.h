/* What the readers of the tape formats write to: it joins their pulses into a Tape's, and keeps the
 * limits. Once it has a fault it takes nothing more, so a reader need only check in its loops. */
#pragma once

#include "emu/formats/cursor.h"
#include "emu/formats/tape.h"

typedef enum {
    REEL_SOUND,
    REEL_CUT,
    REEL_TOO_LONG,
    REEL_ENDLESS,
    REEL_NEEDS_128K,
} ReelFault;

typedef struct {
    Tape *tape; /* its pulses are only counted while they are nullptr */
    bool level; /* of the next pulse: the readers may set it */
    ReelFault fault;
    TapeExtent extent;
    size_t file_size;

    uint64_t steps;   /* all that has been asked for, even of no length */
    uint64_t pending; /* the pulse being joined, whose level goes by its place */
} Reel;

/* Whether to go on reading: there is no fault, and no stop block has been met. */
static inline bool reel_is_open(const Reel *reel) {
    return reel->fault == REEL_SOUND && !reel->tape->stops;
}

/* The first fault stands. */
void reel_fail(Reel *reel, ReelFault fault);

/* Whether the file has another block, and not just the padding that a transfer adds. */
bool reel_has_block(Reel *reel, const Cursor *file);

/* Keeps the level for that many T-states. */
void reel_hold(Reel *reel, uint64_t tstates);

/* The same, and then flips it. */
void reel_pulse(Reel *reel, uint64_t tstates);
void reel_tone(Reel *reel, uint32_t tstates, uint32_t count);

/* The first `count` bits, the highest of each byte first, as two pulses each. */
void reel_bits(Reel *reel, Cursor data, uint64_t count, uint32_t zero, uint32_t one);

/* As the ROM saves it: a pilot tone, two sync pulses and the bytes. */
void reel_standard_block(Reel *reel, Cursor data);

/* Ends the last pulse, and leaves the level low. Nothing, if it has no length. */
void reel_pause(Reel *reel, uint32_t milliseconds);

/* A stop before any sound is passed over, as a user would press play again. */
void reel_stop(Reel *reel);

void reel_finish(Reel *reel);

/* The readers. Each takes a whole file. */
void tap_read(Reel *reel, Cursor file);
void tzx_read(Reel *reel, Cursor file);
void pzx_read(Reel *reel, Cursor file);
void csw_read(Reel *reel, Cursor file);

/* Pulses as a .csw has them, of which there must be at least `promised`. */
void csw_read_pulses(Reel *reel, Cursor data, uint32_t rate, uint32_t packing, uint32_t promised);

#include "emu/formats/reel.h"

#include "emu/ula.h"

enum { MILLISECOND = TSTATES_PER_SECOND / 1000 };
enum { HEADER_PILOT_PULSES = 8063, DATA_PILOT_PULSES = 3223, FIRST_SYNC = 667, SECOND_SYNC = 735 };

/* A symbol of one pulse takes two. An hour of samples at 44,100 Hz would take 160 million, but
 * those are joined before they come here. */
static const uint64_t most_steps = (uint64_t)2 * TAPE_MOST_PULSES;

void reel_fail(Reel *reel, ReelFault fault) {
    reel->fault = reel->fault ? reel->fault : fault;
}

bool reel_has_block(Reel *reel, const Cursor *file) {
    if (file->failed) {
        reel_fail(reel, REEL_CUT);
    }
    return reel->fault == REEL_SOUND && !cursor_is_padding(*file, reel->file_size);
}

static void flush(Reel *reel) {
    Tape *tape = reel->tape;
    if (tape->pulses) {
        tape->pulses[tape->count] = (uint32_t)MIN(reel->pending, UINT32_MAX);
    }
    tape->count++;
    reel->pending = 0;
}

void reel_hold(Reel *reel, uint64_t tstates) {
    Tape *tape = reel->tape;
    if (!reel_is_open(reel)) {
        return;
    }
    if (tstates > 0 && reel->level != tape->count % 2) {
        flush(reel);
    }
    reel->pending += tstates;
    tape->length += tstates;
    if (++reel->steps > most_steps || tape->count > TAPE_MOST_PULSES ||
        tape->length > (uint64_t)TAPE_MOST_MINUTES * 60 * TSTATES_PER_SECOND) {
        reel_fail(reel, REEL_TOO_LONG);
    }
}

void reel_pulse(Reel *reel, uint64_t tstates) {
    reel_hold(reel, tstates);
    reel->level = !reel->level;
}

void reel_tone(Reel *reel, uint32_t tstates, uint32_t count) {
    for (uint32_t i = 0; i < count && reel_is_open(reel); i++) {
        reel_pulse(reel, tstates);
    }
}

void reel_bits(Reel *reel, Cursor data, uint64_t count, uint32_t zero, uint32_t one) {
    for (uint64_t i = 0; i < MIN(count, 8 * data.left) && reel_is_open(reel); i++) {
        reel_tone(reel, data.at[i / 8] << i % 8 & 0x80 ? one : zero, 2);
    }
}

void reel_standard_block(Reel *reel, Cursor data) {
    if (data.left > 0) {
        reel_tone(reel, TAPE_PILOT, data.at[0] < 0x80 ? HEADER_PILOT_PULSES : DATA_PILOT_PULSES);
        reel_pulse(reel, FIRST_SYNC);
        reel_pulse(reel, SECOND_SYNC);
        reel_bits(reel, data, 8 * data.left, TAPE_ZERO, TAPE_ONE);
    }
}

void reel_pause(Reel *reel, uint32_t milliseconds) {
    if (milliseconds > 0) {
        reel_hold(reel, MILLISECOND);
        reel->level = false;
        reel_hold(reel, (uint64_t)(milliseconds - 1) * MILLISECOND);
    }
}

void reel_stop(Reel *reel) {
    if (reel->extent == TAPE_WHOLE) {
        reel_pause(reel, 1000);
    } else if (reel->tape->count > 1) {
        reel_hold(reel, MILLISECOND);
        reel->tape->stops = true;
    }
}

void reel_finish(Reel *reel) {
    reel_hold(reel, MILLISECOND);
    flush(reel);
}

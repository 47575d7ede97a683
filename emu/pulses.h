/* A tape as the machine hears it, whatever kind of file it came from. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The ROM's pulses, in T-states. */
enum { TAPE_PILOT = 2168, TAPE_ZERO = 855, TAPE_ONE = 1710 };

/* The pulses of the shortest tone that the ROM takes for the start of a block. */
enum { TAPE_LEAST_PILOT = 512 };

/* From its start to its end or to a stop block. */
typedef struct {
    uint32_t *pulses; /* T-states. The first is low, and they alternate */
    size_t count;
    uint64_t length;
    bool stops; /* at a stop block */
} Tape;

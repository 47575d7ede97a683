/* Reads .tap, .tzx, .pzx and .csw files as the pulses that a cassette would give.
 *
 * libspectrum has readers for these, and the tests hold ours to them. But version 1.5 reads outside
 * its buffers on damaged ones, unpacks a .csw without limit, and refuses any .tzx that has a call,
 * a recording or a block that it does not know. */
#pragma once

#include <glib.h>
#include <stdint.h>

#define TAPE_ERROR tape_error_quark()
GQuark tape_error_quark();

enum { TAPE_MOST_MINUTES = 60, TAPE_MOST_PULSES = 16000000 };

/* The ROM's pulses, in T-states. */
enum { TAPE_PILOT = 2168, TAPE_ZERO = 855, TAPE_ONE = 1710 };

/* From its start to its end or its first stop block. */
typedef struct {
    uint32_t *pulses; /* T-states. The first is low, and they alternate */
    size_t count;
    uint64_t length;
    bool stops; /* at a stop block */
} Tape;

/* "tap", "tzx", "pzx" or "csw", by its first bytes; nullptr if it is none of them. */
const char *tape_format(GBytes *file);

/* The file must have a tape_format. Messages do not name the file. */
Tape *tape_read(GBytes *file, GError **error);
void tape_free(Tape *tape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tape, tape_free)

typedef enum { TAPE_PROGRAM = 0, TAPE_CODE = 3 } TapeHeader;

/* Whether the ROM would find a header of that type on it. */
bool tape_has_header(const Tape *tape, TapeHeader type);

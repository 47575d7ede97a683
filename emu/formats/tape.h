/* Reads .tap, .tzx, .pzx and .csw files as the pulses that a cassette would give.
 *
 * libspectrum has readers for these, and the tests hold ours to them. But version 1.5 reads outside
 * its buffers on damaged ones, unpacks a .csw without limit, and refuses any .tzx that has a call,
 * a recording or a block that it does not know. */
#pragma once

#include "emu/pulses.h"

#include <glib.h>

#define TAPE_ERROR tape_error_quark()
GQuark tape_error_quark();

enum { TAPE_MOST_MINUTES = 60, TAPE_MOST_PULSES = 16000000 };

/* "tap", "tzx", "pzx" or "csw", by its first bytes; nullptr if it is none of them. */
const char *tape_format(GBytes *file);

/* A whole tape has a silence in place of each stop block. */
typedef enum { TAPE_TO_STOP, TAPE_WHOLE } TapeExtent;

/* The file must have a tape_format. Messages do not name the file. */
Tape *tape_read(GBytes *file, TapeExtent extent, GError **error);
void tape_free(Tape *tape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tape, tape_free)

typedef enum { TAPE_PROGRAM = 0, TAPE_CODE = 3 } TapeHeader;

/* Whether the ROM would find a header of that type on it. */
bool tape_has_header(const Tape *tape, TapeHeader type);

/* Snapshots to and from bytes, through libspectrum. */
#pragma once

#include "emu/spectrum.h"

#define SNAPSHOT_ERROR snapshot_error_quark()
GQuark snapshot_error_quark();

typedef enum {
    SNAPSHOT_ERROR_UNKNOWN, /* nothing suggests that it is a snapshot at all */
    SNAPSHOT_ERROR_DAMAGED,
} SnapshotError;

typedef struct {
    const char *format; /* "sna", "z80" or "szx" */
    bool needs_paging;  /* from a 128K machine with paging unlocked: the program may not run */
    uint32_t rom_crc;   /* of the ROM that we saved it under; 0 if it does not say */
} SnapshotInfo;

/* Loads a .sna, .z80 or .szx, told apart by content; `name` only words the error and settles ties.
 * The machine keeps its ROM, and on failure everything else too. Of a 128K snapshot it takes the
 * banks that are paged in. Messages do not name the file. */
bool snapshot_load(Spectrum *spectrum, GBytes *file, const char *name, SnapshotInfo *info,
                   GError **error);

/* The machine as an .szx file, whose creator chunk has the ROM's CRC. */
GBytes *snapshot_save(const Spectrum *spectrum);

/* Puts one snapshot or tape into a machine, or says in the user's terms why it cannot. */
#pragma once

#include "app/files/wrappers.h"
#include "hook/loading.h"

/* What a machine was loaded from. */
typedef struct {
    const char *format; /* "z80", "tzx" and so on */
    bool tape;
    uint32_t rom_crc;        /* that a snapshot was saved under; 0 if it does not say */
    uint64_t played, length; /* of a tape, in T-states */
    LoadOutcome outcome;
    bool passed_stop; /* the game came after a stop block */
} Origin;

/* The machine keeps its ROM, and is of no use after a failure. Messages do not name the file, and
 * one about a file that is nothing of the Spectrum's is SNAPSHOT_ERROR_UNKNOWN. */
bool program_load(Spectrum *spectrum, const Member *member, const LoadWatcher *watcher,
                  Origin *origin, GError **error);

/* Such as "1:23 of 4:50". The caller frees it. */
char *origin_tape_place(const Origin *origin);

/* What the user should know of it, to follow the file's name, or nullptr. The caller frees it. */
char *origin_remark(const Origin *origin, const Spectrum *spectrum);

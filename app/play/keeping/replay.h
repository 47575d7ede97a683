/* A stretch of play that can be run again: where it began, and the keys of each step. The file's
 * form is in docs/keeping.md. */
#pragma once

#include "app/failure.h"
#include "hook/game.h"

typedef struct {
    Game start;
    GArray *keys; /* KeySet, with KEEP_LIVES */
} Replay;

Replay *replay_new(const Game *start);
void replay_free(Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

bool replay_write(const Replay *replay, const char *path, GError **error);

/* `machine` has the ROM, which must be the one that the replay was made under. */
Replay *replay_read(const char *path, const Spectrum *machine, GError **error);

/* Files that belong together. All are made and checked before any is written. */
#pragma once

#include "app/files/game_file.h"

typedef struct Batch Batch;

Batch *batch_new(const char *folder);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

/* Takes the bytes. The name may have a subfolder. An `editable` file is one that users change, and
 * it is never replaced by anything else. */
void batch_add(Batch *batch, const char *name, GBytes *bytes, bool editable);

/* Refuses to write over the game or its ROM. After a failure, what was not there before is taken
 * away again. */
bool batch_write(const Batch *batch, const GameFile *source, GError **error);

/* A keys file: lines of a time and the keys held from then on. See docs/commands.md. */
#pragma once

#include "app/failure.h"
#include "emu/keys.h"

typedef struct {
    uint64_t time;
    KeySet keys;
    int line;
} KeysEntry;

/* Each KeysEntry, in order of time. With a nullptr path there are none. */
GArray *keys_file_read(const char *path, GError **error);

GArray *keys_file_parse(const char *name, GBytes *contents, GError **error);

/* The keys held once `time` frames or ticks have been run. */
KeySet keys_at(const GArray *entries, uint64_t time);

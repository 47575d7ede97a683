/* Takes files out of zips and gzips, and out of those inside them, within limits. */
#pragma once

#include "app/failure.h"

enum { MAX_WRAPPED_MIB = 64, MAX_MEMBERS = 2000, MAX_NESTING = 4 };

typedef struct {
    char *name; /* within the zip; the file's own if there is none */
    GBytes *bytes;
    bool zipped;
} Member;

/* Each Member, in order: just the file itself, if it is not wrapped. Messages name the file. */
GPtrArray *wrappers_open(const char *name, GBytes *file, GError **error);

/* The same, from a path. */
GPtrArray *wrappers_read(const char *path, GError **error);

/* Whether the bytes begin with that text. */
bool begins_with(GBytes *file, const char *signature);

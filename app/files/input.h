/* Reads the user's files, within limits. */
#pragma once

#include "app/failure.h"

enum { MAX_INPUT_MIB = 16, MAX_ARCHIVE_MEMBERS = 1000 };

typedef struct {
    char *name;
    GBytes *bytes;
} Member;

/* The whole file, which may be a pipe, followed by a 0 byte that is not counted. */
GBytes *input_read(const char *path, GError **error);

/* Each Member of a zip, or the file itself, unpacked if it is gzipped. */
GPtrArray *input_read_members(const char *path, GError **error);

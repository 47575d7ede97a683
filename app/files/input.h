/* Reads the user's files, within limits. */
#pragma once

#include "app/failure.h"

enum { MAX_INPUT_MIB = 16 };

/* The whole file, which may be a pipe, followed by a 0 byte that is not counted. */
GBytes *input_read(const char *path, GError **error);

/* The same, with another limit. */
GBytes *input_read_up_to(const char *path, int most_mib, GError **error);

/* With ~ at its start made the home folder, as a shell would. The caller frees it. */
char *input_expand_home(const char *path);

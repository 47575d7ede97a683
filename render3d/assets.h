/* The files under assets/ and the font, which are built into the program, and the user's files
 * that stand in for them. */
#pragma once

#include <glib.h>

/* `path` is relative to assets/. nullptr if there is no such file. A 0 byte follows the data. */
GBytes *asset_read(const char *path);

/* The names in a folder of assets/, such as "models". The caller frees them. */
GStrv asset_list(const char *folder);

typedef struct {
    char *path; /* for messages */
    char *stem; /* its name in lower case, up to the last dot */
    GBytes *bytes;
    bool asked_for; /* overrides_find has given it out */
} Override;

/* The user's files, and the mistakes that have been found in them. */
typedef struct Overrides Overrides;

Overrides *overrides_new();
void overrides_free(Overrides *overrides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overrides, overrides_free)

/* A file is known by the last part of its path, in any letter case. */
void overrides_add(Overrides *overrides, const char *path, GBytes *bytes);

/* nullptr if there is no such file, or if `overrides` is nullptr. */
const Override *overrides_find(const Overrides *overrides, const char *name);

/* Every Override whose name ends so, in order of path. The caller frees the list. */
GPtrArray *overrides_list(const Overrides *overrides, const char *ending);

/* Notes a mistake, unless it has been noted before. */
void overrides_complain(Overrides *overrides, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The next mistake that has not been told yet, or nullptr. */
const char *overrides_next_complaint(Overrides *overrides);

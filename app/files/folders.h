/* Where the user keeps games and ROMs. */
#pragma once

#include <glib.h>

/* $XDG_DATA_HOME/filmation/games. The caller frees it. */
char *games_folder(void);

/* The paths of the files in a folder, sorted by name; none if it cannot be read. */
GPtrArray *files_in(const char *folder);

/* Where the user keeps games, ROMs, models, textures and settings. */
#pragma once

#include <glib.h>

/* $XDG_DATA_HOME/filmation/games. The caller frees it. */
char *games_folder();

/* $XDG_DATA_HOME/filmation/assets. The caller frees it. */
char *own_assets_folder();

/* $XDG_CONFIG_HOME/filmation/settings.ini. The caller frees it. */
char *settings_path();

/* The paths of that kind in a folder, sorted by name; none if it cannot be read. */
GPtrArray *paths_in(const char *folder, GFileTest kind);

/* The files under assets/, and the font, all of which are built into the program. */
#pragma once

#include <glib.h>

/* `path` is relative to assets/. NULL if there is no such file. A 0 byte follows the data. */
GBytes *asset_read(const char *path);

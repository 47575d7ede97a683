/* The files that the game's assembly includes. Each function appends one to `text`, with its format
 * in a comment at the top, from the sources in `folder`. */
#pragma once

#include <glib.h>

bool write_equates(GString *text, const char *folder, GError **error);
bool write_sprites(GString *text, const char *folder, GError **error);
bool write_font(GString *text, const char *folder, GError **error);
bool write_title(GString *text, const char *folder, GError **error);
bool write_tunes(GString *text, const char *folder, GError **error);

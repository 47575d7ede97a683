/* Lines of a text file as users save it: UTF-8, with or without a byte order mark, and with any
 * system's line ends. A no-break space is a space. */
#pragma once

#include <glib.h>

/* The lines, without their ends, or nullptr if it is not text. The caller frees them. */
GStrv text_lines(GBytes *contents);

/* As one line of valid UTF-8, with no code in it for a terminal to obey. The caller frees it. */
char *text_printable(const char *text);

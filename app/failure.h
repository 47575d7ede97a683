/* Errors that reach the user. A message names the file, the cause and what to try. */
#pragma once

#include <glib.h>

#define APP_ERROR app_error_quark()
GQuark app_error_quark();

/* These are also the exit codes. */
typedef enum { APP_FAILED = 1, APP_BAD_USAGE = 2 } AppError;

/* Each sets the error, and returns false. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool fail_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* One line on standard error, under the program's name. It may quote a stranger's file. */
void say(const char *format, ...) G_GNUC_PRINTF(1, 2);

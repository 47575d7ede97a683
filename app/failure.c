#include "app/failure.h"

#include "base/text.h"

#include <stdio.h>

G_DEFINE_QUARK(app_error, app_error)

bool fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(APP_ERROR, APP_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

bool fail_usage(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(APP_ERROR, APP_BAD_USAGE, format, arguments));
    va_end(arguments);
    return false;
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = text_printable(text);
    fprintf(stderr, "filmation: %s\n", line);
}

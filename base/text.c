#include "base/text.h"

#include <string.h>

GStrv text_lines(GBytes *contents) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    if (size > 0 && memchr(bytes, '\0', size)) {
        return nullptr;
    }
    g_autofree char *whole = g_strndup(size ? bytes : "", size);
    g_auto(GStrv) pieces = g_strsplit(whole, "\xC2\xA0", 0); /* as pasted from a web page */
    g_autofree char *text = g_strjoinv(" ", pieces);
    GPtrArray *lines = g_ptr_array_new();
    for (const char *start = text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0); *start;) {
        const char *end = start;
        while (*end && *end != '\r' && *end != '\n') {
            end++;
        }
        g_ptr_array_add(lines, g_strndup(start, (size_t)(end - start)));
        start = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    }
    g_ptr_array_add(lines, nullptr);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

char *text_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new("");
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        const gunichar letter = g_utf8_get_char(next);
        g_string_append_unichar(line, g_unichar_iscntrl(letter) ? '?' : letter);
    }
    return g_string_free(line, FALSE);
}

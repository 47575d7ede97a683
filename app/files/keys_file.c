#include "app/files/keys_file.h"

#include "app/files/input.h"
#include "base/text.h"

#include <string.h>

static const char separators[] = " \t,;+";

/* Adds the line's entry, if it has one. */
static bool parse_line(char *text, int line, GArray *entries, GError **error) {
    text[strcspn(text, "#")] = '\0';
    char *rest = nullptr;
    const char *word = strtok_r(text, separators, &rest);
    if (!word) {
        return true;
    }
    KeysEntry entry = {.line = line};
    guint64 time = 0;
    if (!g_ascii_string_to_unsigned(word, 10, 0, G_MAXINT64, &time, nullptr)) {
        return fail(error, "\"%.40s\" is not a time. Start the line with a whole number", word);
    }
    entry.time = time;
    const KeysEntry *last =
        entries->len ? &g_array_index(entries, KeysEntry, entries->len - 1) : nullptr;
    if (last && entry.time <= last->time) {
        return fail(error, "time %s is not after the one on line %d. Give each time once, in order",
                    word, last->line);
    }
    while ((word = strtok_r(nullptr, separators, &rest))) {
        Key key;
        if (!key_from_name(word, &key)) {
            return fail(
                error,
                "\"%.40s\" is not a key. Use 0-9, A-Z, ENTER, SPACE, CAPS, SYMBOL, UP, DOWN, "
                "LEFT, RIGHT or FIRE",
                word);
        }
        entry.keys |= KEY_BIT(key);
    }
    g_array_append_val(entries, entry);
    return true;
}

GArray *keys_file_parse(const char *name, GBytes *contents, GError **error) {
    g_auto(GStrv) lines = text_lines(contents);
    if (!lines) {
        fail(error, "%s: is not plain text. Save it as UTF-8", name);
        return nullptr;
    }
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(KeysEntry));
    for (int i = 0; lines[i]; i++) {
        if (!parse_line(lines[i], i + 1, entries, error)) {
            g_prefix_error(error, "%s, line %d: ", name, i + 1);
            return nullptr;
        }
    }
    return g_steal_pointer(&entries);
}

GArray *keys_file_read(const char *path, GError **error) {
    g_autoptr(GBytes) contents = path ? input_read(path, error) : g_bytes_new(nullptr, 0);
    return contents ? keys_file_parse(path, contents, error) : nullptr;
}

KeySet keys_at(const GArray *entries, uint64_t time) {
    guint begun = 0;
    for (guint limit = entries->len; begun < limit;) {
        const guint middle = begun + (limit - begun) / 2;
        if (g_array_index(entries, KeysEntry, middle).time <= time) {
            begun = middle + 1;
        } else {
            limit = middle;
        }
    }
    return begun ? g_array_index(entries, KeysEntry, begun - 1).keys : 0;
}

#include "snapshots/broomhold/art/bitmap.h"

#include <string.h>

G_DEFINE_QUARK(broomhold_art_error, art_error)

Bitmap bitmap_new(int width, int height, int left, int bottom) {
    return (Bitmap){{width, height, g_malloc0_n(width, height)}, left, bottom};
}

void bitmap_clear(Bitmap *bitmap) {
    g_clear_pointer(&bitmap->sprite.pixels, g_free);
}

GStrv art_read_lines(const char *path, GError **error) {
    g_autofree char *text = nullptr;
    if (!g_file_get_contents(path, &text, nullptr, error)) {
        return nullptr;
    }
    GStrv lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_strstrip(*line);
    }
    return lines;
}

/* Appends a row's pixels. False if the line holds anything else. */
static bool read_row(const char *line, GByteArray *pixels) {
    for (; *line; line++) {
        const uint8_t pixel = *line == '#'   ? PIXEL_OPAQUE | PIXEL_INK
                              : *line == '-' ? PIXEL_OPAQUE
                                             : 0;
        if (!strchr("#-. ", *line)) {
            return false;
        }
        g_byte_array_append(pixels, &pixel, *line != ' ');
    }
    return true;
}

bool bitmap_read(Bitmap *bitmap, const char *path, const char *name, GError **error) {
    g_auto(GStrv) lines = art_read_lines(path, error);
    if (!lines) {
        return false;
    }
    g_autofree char *heading = g_strconcat("= ", name, nullptr);
    g_autoptr(GByteArray) pixels = g_byte_array_new();
    int width = 0;
    int height = 0;
    bool inside = false;
    for (int i = 0; lines[i]; i++) {
        if (*lines[i] == '=') {
            inside = strcmp(lines[i], heading) == 0;
        } else if (inside && *lines[i] && *lines[i] != ';') {
            const bool read = read_row(lines[i], pixels);
            width = height++ ? width : (int)pixels->len;
            if (!read || (int)pixels->len != width * height) {
                g_set_error(error, ART_ERROR, 0, "%s:%d: a row of \"%s\" must be %d of #, - and .",
                            path, i + 1, name, width);
                return false;
            }
        }
    }
    if (height == 0) {
        g_set_error(error, ART_ERROR, 0, "%s: has no drawing under a line \"%s\"", path, heading);
        return false;
    }
    *bitmap = bitmap_new(width, height, 0, 0);
    for (int y = 0; y < height; y++) {
        memcpy(bitmap_at(bitmap, 0, height - 1 - y), &pixels->data[(ptrdiff_t)y * width], width);
    }
    return true;
}

uint8_t bitmap_byte(const Bitmap *bitmap, int x, int y, uint8_t bit) {
    uint8_t byte = 0;
    for (int i = 0; i < 8; i++) {
        byte = (uint8_t)(byte << 1 | ((sprite_pixel(&bitmap->sprite, x + i, y) & bit) != 0));
    }
    return byte;
}

void art_append_bytes(GString *text, const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "%s$%02X", i ? "," : "        defb ", bytes[i]);
    }
    g_string_append_c(text, '\n');
}

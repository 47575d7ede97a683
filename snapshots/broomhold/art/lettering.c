#include "snapshots/broomhold/art/bitmap.h"
#include "snapshots/broomhold/art/outputs.h"

static bool read_lettering(Bitmap *bitmap, const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(folder, "lettering.txt", nullptr);
    return bitmap_read(bitmap, path, name, error);
}

bool write_font(GString *text, const char *folder, GError **error) {
    g_auto(Bitmap) font = {};
    if (!read_lettering(&font, folder, "font", error)) {
        return false;
    }
    g_string_append(text, "; ASCII 32 to 90: eight bytes each, top row first.\nfont:\n");
    for (int glyph = 0; glyph <= 'Z' - ' '; glyph++) {
        const int top = font.sprite.height - 1 - glyph / 8 * 8;
        uint8_t rows[8];
        for (int y = 0; y < 8; y++) {
            rows[y] = bitmap_byte(&font, glyph % 8 * 8, top - y, PIXEL_INK);
        }
        art_append_bytes(text, rows, 8);
    }
    return true;
}

bool write_title(GString *text, const char *folder, GError **error) {
    g_auto(Bitmap) title = {};
    if (!read_lettering(&title, folder, "title", error)) {
        return false;
    }
    const int width = (title.sprite.width + 7) / 8;
    g_string_append_printf(
        text,
        "; TITLE_HEIGHT rows of TITLE_WIDTH bytes, top row first, with no mask.\n"
        "TITLE_WIDTH equ %d\nTITLE_HEIGHT equ %d\ntitle:\n",
        width, title.sprite.height);
    g_autofree uint8_t *row = g_malloc(width);
    for (int y = title.sprite.height - 1; y >= 0; y--) {
        for (int i = 0; i < width; i++) {
            row[i] = bitmap_byte(&title, 8 * i, y, PIXEL_INK);
        }
        art_append_bytes(text, row, width);
    }
    return true;
}

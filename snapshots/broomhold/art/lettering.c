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

static void append_picture(GString *text, const Bitmap *picture, const char *name) {
    const int width = (picture->sprite.width + 7) / 8;
    g_autofree char *capitals = g_ascii_strup(name, -1);
    g_string_append_printf(text, "%s_WIDTH equ %d\n%s_HEIGHT equ %d\n%s:\n", capitals, width,
                           capitals, picture->sprite.height, name);
    g_autofree uint8_t *row = g_malloc(width);
    for (int y = picture->sprite.height - 1; y >= 0; y--) {
        for (int i = 0; i < width; i++) {
            row[i] = bitmap_byte(picture, 8 * i, y, PIXEL_INK);
        }
        art_append_bytes(text, row, width);
    }
}

static uint8_t colour_of_cell(const Bitmap *picture, int left, int top) {
    enum { BRIGHT_BLUE = 0x41, BRIGHT_YELLOW = 0x46 };
    for (int i = 0; i < 8 * 8; i++) {
        if (sprite_pixel(&picture->sprite, left + i % 8, top - i / 8) == PIXEL_OPAQUE) {
            return BRIGHT_YELLOW;
        }
    }
    return BRIGHT_BLUE;
}

bool write_title(GString *text, const char *folder, GError **error) {
    g_auto(Bitmap) title = {};
    g_auto(Bitmap) skyline = {};
    if (!read_lettering(&title, folder, "title", error) ||
        !read_lettering(&skyline, folder, "skyline", error)) {
        return false;
    }
    g_string_append(text, "; A picture is HEIGHT rows of WIDTH bytes, top first, with no mask.\n");
    append_picture(text, &title, "title");
    append_picture(text, &skyline, "skyline");
    g_string_append(text, "skyline_colours:\n");
    for (int top = skyline.sprite.height - 1; top >= 0; top -= 8) {
        for (int left = 0; left < skyline.sprite.width; left += 8) {
            art_append_bytes(text, &(uint8_t){colour_of_cell(&skyline, left, top)}, 1);
        }
    }
    return true;
}

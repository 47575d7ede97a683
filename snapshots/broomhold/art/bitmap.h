/* Pictures of two colours and a mask, and the text files that hold those drawn by the pixel. */
#pragma once

#include "scene/sprite.h"

#define ART_ERROR art_error_quark()
GQuark art_error_quark();

typedef struct {
    Sprite sprite;
    int left, bottom; /* where its first pixel is, from the place that its object stands on */
} Bitmap;

/* All clear. */
Bitmap bitmap_new(int width, int height, int left, int bottom);
void bitmap_clear(Bitmap *bitmap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bitmap, bitmap_clear)

static inline uint8_t *bitmap_at(const Bitmap *bitmap, int x, int y) {
    return &bitmap->sprite.pixels[y * bitmap->sprite.width + x];
}

/* The drawing under the line "= NAME" in a file. Each row is a line of `#` for ink, `-` for black
 * and `.` for clear, in which spaces do not count. A line that starts with `;` is a comment. */
bool bitmap_read(Bitmap *bitmap, const char *path, const char *name, GError **error);

/* The bit of each of eight pixels from x, the leftmost highest. `bit` is one of the PIXEL_ bits. */
uint8_t bitmap_byte(const Bitmap *bitmap, int x, int y, uint8_t bit);

/* The lines of a text file, stripped; nullptr on failure. The caller frees them. */
GStrv art_read_lines(const char *path, GError **error);

/* Appends a line of the assembler's: "defb" and the bytes. */
void art_append_bytes(GString *text, const uint8_t *bytes, int count);

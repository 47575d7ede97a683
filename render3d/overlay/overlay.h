/* Flat drawing over a frame: panels, text and pixel pictures. Places are pixels from the top left.
 */
#pragma once

#include "render3d/world.h"

#include <glib.h>

typedef struct Overlay Overlay;

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    uint32_t hex; /* 0xRRGGBB */
    float alpha;
} Tint;

/* Of words, and of what is picked out among them. */
constexpr Tint tint_bright = {0xF6F0E2, 1};
constexpr Tint tint_gold = {0xFFD070, 1};

/* Needs an OpenGL 3.3 context from now until it is freed. */
Overlay *overlay_new();
void overlay_free(Overlay *overlay);

/* Call before drawing each frame. Returns the pixels to a layout unit: 1 at 1280 x 720. */
float overlay_begin(Overlay *overlay, int width, int height);

/* The same unit, but that it shrinks less in a small window: for text that must be read. */
float overlay_reading_unit(const Overlay *overlay);

void overlay_panel(Overlay *overlay, Box box, float radius, Tint tint);

/* A texture with its bottom row first and alpha multiplied in. */
void overlay_image(Overlay *overlay, Box box, unsigned texture);

/* One line, `size` pixels high, with its top left at x, y. */
void overlay_text(Overlay *overlay, const char *text, float x, float y, float size, Tint tint);
float overlay_text_width(Overlay *overlay, const char *text, float size);

/* The text broken into lines no wider than `width`. The caller frees them. */
GStrv overlay_wrap(Overlay *overlay, const char *text, float size, float width);

/* Fills the box with a picture (four bytes a pixel, top row first), as large as it fits, on the
 * colour of its first pixel. */
void overlay_pixels(Overlay *overlay, Box area, const uint8_t *rgba, int width, int height);

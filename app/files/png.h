/* Pictures as PNG files in memory. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Three or four bytes a pixel, top row first. It must have a pixel. */
GBytes *png_encode(const uint8_t *pixels, int width, int height, int channels);

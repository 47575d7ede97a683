/* Pictures as PNG files in memory. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* `channels` bytes a pixel, top row first. NULL if there is not enough memory. */
GBytes *png_encode(const uint8_t *pixels, int width, int height, int channels);

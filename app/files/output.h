/* Writes results. A file is replaced whole or not at all. */
#pragma once

#include "app/failure.h"

#include <stdint.h>

/* Refuses an output that is the same file as one of `others`. Any of the paths may be nullptr. */
bool output_spares(const char *path, const char *const *others, int count, GError **error);

/* Reports that a file could not be written, and returns false. */
bool output_failed(const char *path, const char *cause, GError **error);

bool output_bytes(const char *path, GBytes *bytes, GError **error);

/* The same, making its folders first. */
bool output_with_folders(const char *path, GBytes *bytes, GError **error);

/* `channels` bytes a pixel, top row first. */
bool output_png(const char *path, const uint8_t *pixels, int width, int height, int channels,
                GError **error);

/* Mono int16_t samples. */
bool output_wav(const char *path, const GArray *samples, int rate, GError **error);

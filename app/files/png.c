#include "app/files/png.h"

#include <stb_image_write.h>

/* stb gives the whole file in one call. */
static void keep_file(void *kept, void *data, int size) {
    *(GBytes **)kept = g_bytes_new(data, (size_t)size);
}

GBytes *png_encode(const uint8_t *pixels, int width, int height, int channels) {
    GBytes *png = NULL;
    stbi_write_png_to_func(keep_file, &png, width, height, channels, pixels, 0);
    return png;
}

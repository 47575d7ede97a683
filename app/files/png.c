#include "app/files/png.h"

#include <png.h>
#include <zlib.h>

static void append(png_struct *png, png_byte *data, size_t size) {
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

/* One filter and run lengths pack our pictures as well as stb's search does, many times faster. */
GBytes *png_encode(const uint8_t *pixels, int width, int height, int channels) {
    GByteArray *file = g_byte_array_new();
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_info *info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, nullptr);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8,
                 channels == 4 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int y = 0; y < height; y++) {
        png_write_row(png, pixels + (size_t)y * (size_t)width * (size_t)channels);
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

#include "app/files/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

static bool is_same_file(const char *left, const char *right) {
    struct stat first;
    struct stat second;
    if (stat(left, &first) == 0 && stat(right, &second) == 0) {
        return S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
               first.st_ino == second.st_ino;
    }
    g_autofree char *full_left = g_canonicalize_filename(left, NULL);
    g_autofree char *full_right = g_canonicalize_filename(right, NULL);
    return strcmp(full_left, full_right) == 0;
}

bool output_spares(const char *path, const char *const *others, int count, GError **error) {
    for (int i = 0; path && i < count; i++) {
        if (others[i] && is_same_file(path, others[i])) {
            return fail(
                error,
                "%s: is also an input or another output, which would be lost. Choose another name",
                path);
        }
    }
    return true;
}

bool output_failed(const char *path, const char *cause, GError **error) {
    return fail(error, "%s: cannot be written (%s). Check its folder, and that the disk has room",
                path, cause);
}

static bool write_in_place(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const bool written = fwrite(data, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

bool output_bytes(const char *path, GBytes *bytes, GError **error) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    /* A pipe or a device must not be renamed over, and a link is followed rather than replaced. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return write_in_place(path, data, size) || output_failed(path, g_strerror(errno), error);
    }
    g_autofree char *real = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents(real ? real : path, data, (gssize)size, &cause)) {
        return true;
    }
    const char *reason = g_strrstr(cause->message, ": "); /* before it is a temporary's name */
    return output_failed(path, reason ? reason + 2 : cause->message, error);
}

bool output_with_folders(const char *path, GBytes *bytes, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0700) == 0 ? output_bytes(path, bytes, error)
                                                   : output_failed(path, g_strerror(errno), error);
}

static void append_number(GByteArray *bytes, uint32_t number) {
    g_byte_array_append(bytes, (const uint8_t *)&(uint32_t){GUINT32_TO_BE(number)}, 4);
}

static void append_chunk(GByteArray *png, const char *type, const uint8_t *data, guint size) {
    append_number(png, size);
    g_byte_array_append(png, (const uint8_t *)type, 4);
    g_byte_array_append(png, data, size);
    append_number(png, (uint32_t)crc32(0, png->data + png->len - size - 4, size + 4));
}

static void append_header(GByteArray *png, int width, int height, int channels) {
    static const uint8_t colour_types[] = {0, 4, 2, 6};
    g_autoptr(GByteArray) header = g_byte_array_new();
    append_number(header, (uint32_t)width);
    append_number(header, (uint32_t)height);
    g_byte_array_append(header, (const uint8_t[]){8, colour_types[channels - 1], 0, 0, 0}, 5);
    g_byte_array_append(png, (const uint8_t *)"\x89PNG\r\n\x1A\n", 8);
    append_chunk(png, "IHDR", header->data, header->len);
}

/* Writes each byte less the one above it, after the number of that filter. */
static void filter_row(uint8_t *restrict line, const uint8_t *row, const uint8_t *above,
                       size_t stride) {
    enum { FILTER_UP = 2, RUN = 16 };
    *line++ = FILTER_UP;
    size_t i = 0;
    for (; i + RUN <= stride; i += RUN) { /* gcc's -O2 makes vectors only of a fixed count */
        for (size_t j = i; j < i + RUN; j++) {
            line[j] = (uint8_t)(row[j] - above[j]);
        }
    }
    for (; i < stride; i++) {
        line[i] = (uint8_t)(row[i] - above[i]);
    }
}

/* stb's encoder tries five filters on each row and packs slowly, which a map cannot wait for. */
static bool append_rows(GByteArray *png, const uint8_t *pixels, size_t stride, int height) {
    z_stream stream = {0};
    if (deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK) {
        return false;
    }
    enum { CHUNK = 1 << 16 };
    g_autofree uint8_t *packed = g_malloc(CHUNK);
    g_autofree uint8_t *line = g_malloc(stride + 1);
    g_autofree uint8_t *blank = g_malloc0(stride);
    for (int y = 0; y < height; y++, pixels += stride) {
        filter_row(line, pixels, y ? pixels - stride : blank, stride);
        stream.next_in = line;
        stream.avail_in = (uInt)stride + 1;
        do {
            stream.next_out = packed;
            stream.avail_out = CHUNK;
            deflate(&stream, y + 1 < height ? Z_NO_FLUSH : Z_FINISH);
            if (stream.avail_out < CHUNK) {
                append_chunk(png, "IDAT", packed, CHUNK - stream.avail_out);
            }
        } while (stream.avail_out == 0);
    }
    return deflateEnd(&stream) == Z_OK;
}

bool output_png(const char *path, const uint8_t *pixels, int width, int height, int channels,
                GError **error) {
    GByteArray *png = g_byte_array_new();
    append_header(png, width, height, channels);
    const bool encoded = append_rows(png, pixels, (size_t)width * (size_t)channels, height);
    append_chunk(png, "IEND", (const uint8_t *)"", 0);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(png);
    return encoded ? output_bytes(path, bytes, error)
                   : fail(error, "%s: there is not enough memory. Try a smaller size", path);
}

bool output_wav(const char *path, const GArray *samples, int rate, GError **error) {
    const uint32_t size = samples->len * 2;
    /* Four bytes each. Two hold a pair: PCM and one channel; two bytes a frame and 16 bits. */
    const uint32_t header[] = {0x46464952 /* RIFF */,
                               size + 36,
                               0x45564157 /* WAVE */,
                               0x20746D66 /* fmt */,
                               16,
                               1 | 1 << 16,
                               (uint32_t)rate,
                               (uint32_t)rate * 2,
                               2 | 16 << 16,
                               0x61746164 /* data */,
                               size};
    uint8_t *wav = g_malloc(sizeof header + size);
    uint8_t *next = wav;
    for (size_t i = 0; i < sizeof header; i++) {
        *next++ = (uint8_t)(header[i / 4] >> 8 * (i % 4));
    }
    for (size_t i = 0; i < size; i++) {
        *next++ = (uint8_t)(g_array_index(samples, uint16_t, i / 2) >> 8 * (i % 2));
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(wav, sizeof header + size);
    return output_bytes(path, bytes, error);
}

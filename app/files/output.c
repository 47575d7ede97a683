#include "app/files/output.h"

#include "app/files/png.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *left, const char *right) {
    struct stat first;
    struct stat second;
    if (stat(left, &first) == 0 && stat(right, &second) == 0) {
        return S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
               first.st_ino == second.st_ino;
    }
    g_autofree char *full_left = g_canonicalize_filename(left, nullptr);
    g_autofree char *full_right = g_canonicalize_filename(right, nullptr);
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
    g_autofree char *real = realpath(path, nullptr);
    g_autoptr(GError) cause = nullptr;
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

bool output_png(const char *path, const uint8_t *pixels, int width, int height, int channels,
                GError **error) {
    g_autoptr(GBytes) bytes = png_encode(pixels, width, height, channels);
    return output_bytes(path, bytes, error);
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
    constexpr size_t header_bytes = sizeof header;
    uint8_t *wav = g_malloc(header_bytes + size);
    uint8_t *next = wav;
    for (size_t i = 0; i < header_bytes; i++) {
        *next++ = (uint8_t)(header[i / 4] >> 8 * (i % 4));
    }
    for (size_t i = 0; i < size; i++) {
        *next++ = (uint8_t)(g_array_index(samples, uint16_t, i / 2) >> 8 * (i % 2));
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(wav, header_bytes + size);
    return output_bytes(path, bytes, error);
}

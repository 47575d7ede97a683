#include "app/files/input.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

enum { CHUNK_BYTES = 1 << 16, MAX_INPUT_BYTES = MAX_INPUT_MIB << 20 };

GBytes *input_read(const char *path, GError **error) {
    g_autoptr(FILE) file = fopen(path, "rb");
    g_autoptr(GString) contents = g_string_new("");
    char chunk[CHUNK_BYTES];
    while (file && !feof(file) && !ferror(file) && contents->len <= MAX_INPUT_BYTES) {
        g_string_append_len(contents, chunk, (gssize)fread(chunk, 1, sizeof chunk, file));
    }
    if (!file || ferror(file)) {
        fail(error, "%s: cannot be read (%s). Check that it names a file that you may read", path,
             g_strerror(errno));
        return NULL;
    }
    if (contents->len > MAX_INPUT_BYTES) {
        fail(error, "%s: is larger than the limit of %d MiB. Check that it is the right file", path,
             MAX_INPUT_MIB);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}

static void free_member(void *data) {
    Member *member = data;
    g_free(member->name);
    g_bytes_unref(member->bytes);
    g_free(member);
}

static void add_member(GPtrArray *members, const char *name, GBytes *bytes) {
    g_ptr_array_add(members, g_memdup2(&(Member){g_strdup(name), bytes}, sizeof(Member)));
}

/* Stops once `total` passes the limit. Gives libarchive's last result. */
static la_ssize_t unpack_member(Archive *archive, const char *name, GPtrArray *members,
                                size_t *total) {
    GByteArray *contents = g_byte_array_new();
    uint8_t chunk[CHUNK_BYTES];
    la_ssize_t count = 0;
    while (*total <= MAX_INPUT_BYTES &&
           (count = archive_read_data(archive, chunk, sizeof chunk)) > 0) {
        g_byte_array_append(contents, chunk, (guint)count);
        *total += (size_t)count;
    }
    add_member(members, name, g_byte_array_free_to_bytes(contents));
    return count;
}

static bool unpack(const char *path, GBytes *file, GPtrArray *members, GError **error) {
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_raw(archive);
    la_ssize_t status =
        archive_read_open_memory(archive, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    size_t total = 0;
    struct archive_entry *entry = NULL;
    while (status >= ARCHIVE_OK) {
        status = archive_read_next_header(archive, &entry);
        if (status == ARCHIVE_EOF) {
            return true;
        }
        /* A warning here is about a name in another character set. */
        if (status >= ARCHIVE_WARN) {
            const char *name = archive_entry_pathname(entry);
            status = unpack_member(archive, name ? name : "", members, &total);
        }
        if (total > MAX_INPUT_BYTES || members->len > MAX_ARCHIVE_MEMBERS) {
            return fail(
                error,
                "%s: holds more than the limit of %d MiB or %d files. Unpack the game from it",
                path, MAX_INPUT_MIB, MAX_ARCHIVE_MEMBERS);
        }
    }
    const char *cause = archive_error_string(archive);
    return fail(error, "%s: cannot be unpacked (%s). Try another copy", path,
                cause ? cause : "damaged");
}

static bool starts_with(GBytes *file, const char *signature) {
    return g_bytes_get_size(file) >= strlen(signature) &&
           memcmp(g_bytes_get_data(file, NULL), signature, strlen(signature)) == 0;
}

GPtrArray *input_read_members(const char *path, GError **error) {
    g_autoptr(GBytes) file = input_read(path, error);
    if (!file) {
        return NULL;
    }
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(free_member);
    if (!starts_with(file, "PK\3\4") && !starts_with(file, "\x1F\x8B\x08")) {
        add_member(members, path, g_bytes_ref(file));
    } else if (!unpack(path, file, members, error)) {
        return NULL;
    }
    return g_steal_pointer(&members);
}

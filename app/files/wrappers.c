#include "app/files/wrappers.h"

#include "app/files/input.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

enum { CHUNK_BYTES = 1 << 16 };

static const char gzip_signature[] = "\x1F\x8B\x08";

typedef struct {
    GPtrArray *members;
    size_t bytes_left;
    int entries_left;
    bool past_limit;
} Unpacking;

bool begins_with(GBytes *file, const char *signature) {
    return g_bytes_get_size(file) >= strlen(signature) &&
           memcmp(g_bytes_get_data(file, nullptr), signature, strlen(signature)) == 0;
}

static void free_member(void *data) {
    Member *member = data;
    g_free(member->name);
    g_bytes_unref(member->bytes);
    g_free(member);
}

static bool fail_damaged(const char *cause, GError **error) {
    g_autofree char *line = g_strdup(cause ? cause : "it is cut short");
    return fail(error, "cannot be unpacked (%s). Try another copy", g_strchomp(line));
}

static bool fail_too_much(Unpacking *job, GError **error) {
    job->past_limit = true;
    return fail(error, "holds more than the limit of %d MiB or %d files. Unpack the game from it",
                MAX_WRAPPED_MIB, MAX_MEMBERS);
}

static bool append_within(const Unpacking *job, GByteArray *contents, const uint8_t *chunk,
                          size_t size) {
    const bool fits = contents->len + size < job->bytes_left;
    g_byte_array_append(contents, chunk, fits ? (guint)size : 0);
    return fits;
}

static GBytes *take_unpacked(Unpacking *job, GByteArray *contents) {
    const size_t size = contents->len;
    job->bytes_left -= size;
    return g_bytes_new_take(g_realloc(g_byte_array_free(contents, FALSE), size), size);
}

/* A zip says how large a file is, and may lie. */
static GBytes *unpack_entry(Unpacking *job, Archive *archive, struct archive_entry *entry,
                            GError **error) {
    g_autoptr(GByteArray) contents = g_byte_array_new();
    bool fits = job->entries_left-- > 0 && (uint64_t)archive_entry_size(entry) < job->bytes_left;
    uint8_t chunk[CHUNK_BYTES];
    la_ssize_t count = 0;
    while (fits && (count = archive_read_data(archive, chunk, sizeof chunk)) > 0) {
        fits = append_within(job, contents, chunk, (size_t)count);
    }
    g_autoptr(GBytes) bytes = take_unpacked(job, g_steal_pointer(&contents));
    const bool whole = (fits || fail_too_much(job, error)) &&
                       (count == 0 || fail_damaged(archive_error_string(archive), error));
    return whole ? g_steal_pointer(&bytes) : nullptr;
}

/* Through zlib, since libarchive does not check a gzip's CRC. One file may be several, end to end.
 */
static GBytes *gunzip(Unpacking *job, GBytes *file, GError **error) {
    g_autoptr(GByteArray) contents = g_byte_array_new();
    z_stream stream = {.next_in = (Bytef *)g_bytes_get_data(file, nullptr),
                       .avail_in = (uInt)g_bytes_get_size(file)};
    int result = inflateInit2(&stream, MAX_WBITS + 16);
    bool fits = true;
    while (result == Z_OK && fits) {
        uint8_t chunk[CHUNK_BYTES];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        result = inflate(&stream, Z_NO_FLUSH);
        fits = append_within(job, contents, chunk, sizeof chunk - stream.avail_out);
        if (result == Z_STREAM_END && stream.avail_in > 0 &&
            *stream.next_in == (uint8_t)gzip_signature[0]) {
            result = inflateReset(&stream);
        }
    }
    g_autoptr(GBytes) bytes = take_unpacked(job, g_steal_pointer(&contents));
    const bool whole = (fits || fail_too_much(job, error)) &&
                       (result == Z_STREAM_END || fail_damaged(stream.msg, error));
    inflateEnd(&stream);
    return whole ? g_steal_pointer(&bytes) : nullptr;
}

static bool unwrap(Unpacking *job, Member wrapped, int depth, GError **error);

/* A damaged wrapper among a zip's files is passed over, as any other file that is no game is. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as MAX_NESTING
static bool unzip(Unpacking *job, GBytes *file, int depth, GError **error) {
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_format_zip(archive);
    int status =
        archive_read_open_memory(archive, g_bytes_get_data(file, nullptr), g_bytes_get_size(file));
    struct archive_entry *entry = nullptr;
    /* A warning is about a name in another character set. */
    while (status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(archive, &entry)) >= ARCHIVE_WARN) {
        if (status == ARCHIVE_EOF) {
            return true;
        }
        g_autoptr(GError) cause = nullptr;
        const char *own_name = archive_entry_pathname(entry);
        g_autofree char *name = text_printable(own_name ? own_name : "");
        g_autoptr(GBytes) bytes = unpack_entry(job, archive, entry, &cause);
        if (!bytes ||
            (!unwrap(job, (Member){name, bytes, true}, depth, &cause) && job->past_limit)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
    }
    return fail_damaged(archive_error_string(archive), error);
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool unwrap(Unpacking *job, Member wrapped, int depth, GError **error) {
    GBytes *file = wrapped.bytes;
    const bool zip =
        begins_with(file, "PK\3\4") || begins_with(file, "PK\5\6") || begins_with(file, "PK00PK");
    if (!zip && !begins_with(file, gzip_signature)) {
        const Member member = {g_strdup(wrapped.name), g_bytes_ref(file), wrapped.zipped};
        g_ptr_array_add(job->members, g_memdup2(&member, sizeof member));
        return true;
    }
    if (depth == MAX_NESTING) {
        job->past_limit = true;
        return fail(error,
                    "has zips or gzips nested deeper than the limit of %d. Unpack the game from it",
                    MAX_NESTING);
    }
    if (zip) {
        return unzip(job, file, depth + 1, error);
    }
    g_autoptr(GBytes) bytes = gunzip(job, file, error);
    return bytes && unwrap(job, (Member){wrapped.name, bytes, wrapped.zipped}, depth + 1, error);
}

GPtrArray *wrappers_open(const char *name, GBytes *file, GError **error) {
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(free_member);
    Unpacking job = {members, (size_t)MAX_WRAPPED_MIB << 20, MAX_MEMBERS, false};
    if (!unwrap(&job, (Member){(char *)name, file, false}, 0, error)) {
        g_prefix_error(error, "%s: ", name);
        return nullptr;
    }
    return g_steal_pointer(&members);
}

GPtrArray *wrappers_read(const char *path, GError **error) {
    g_autoptr(GBytes) file = input_read_up_to(path, MAX_WRAPPED_MIB, error);
    return file ? wrappers_open(path, file, error) : nullptr;
}

#include "app/files/wrappers.h"

#include "app/files/input.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>
#include <string.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

static const char gzip_signature[] = "\x1F\x8B\x08";

typedef struct {
    GPtrArray *members;
    size_t bytes_left;
    int entries_left;
} Unpacking;

bool begins_with(GBytes *file, const char *signature) {
    return g_bytes_get_size(file) >= strlen(signature) &&
           memcmp(g_bytes_get_data(file, NULL), signature, strlen(signature)) == 0;
}

static void free_member(void *data) {
    Member *member = data;
    g_free(member->name);
    g_bytes_unref(member->bytes);
    g_free(member);
}

static bool fail_damaged(Archive *archive, GError **error) {
    const char *cause = archive_error_string(archive);
    g_autofree char *line = g_strdup(cause ? cause : "damaged");
    return fail(error, "cannot be unpacked (%s). Try another copy", g_strchomp(line));
}

static bool fail_too_much(GError **error) {
    return fail(error, "holds more than the limit of %d MiB or %d files. Unpack the game from it",
                MAX_WRAPPED_MIB, MAX_MEMBERS);
}

/* A zip says how large a file is, and may lie. A gzip does not say until its end. */
static GBytes *unpack_entry(Unpacking *job, Archive *archive, struct archive_entry *entry,
                            GError **error) {
    g_autoptr(GByteArray) contents = g_byte_array_new();
    bool fits = job->entries_left-- > 0 && (uint64_t)archive_entry_size(entry) < job->bytes_left;
    uint8_t chunk[1 << 16];
    la_ssize_t count = 0;
    while (fits && (count = archive_read_data(archive, chunk, sizeof chunk)) > 0) {
        fits = contents->len + (size_t)count < job->bytes_left;
        g_byte_array_append(contents, chunk, fits ? (guint)count : 0);
    }
    if (!fits || count < 0) {
        fits ? fail_damaged(archive, error) : fail_too_much(error);
        return NULL;
    }
    const size_t size = contents->len;
    job->bytes_left -= size;
    return g_bytes_new_take(g_realloc(g_byte_array_free(g_steal_pointer(&contents), FALSE), size),
                            size);
}

/* It goes into messages, and is a stranger's text. */
static char *printable_name(struct archive_entry *entry) {
    const char *own = archive_entry_pathname(entry);
    char *name = g_utf8_make_valid(own ? own : "", -1);
    for (char *letter = name; *letter; letter++) {
        *letter = g_ascii_iscntrl(*letter) ? '?' : *letter;
    }
    return name;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as MAX_NESTING
static bool unwrap(Unpacking *job, Member wrapped, int depth, GError **error) {
    const bool gzip = begins_with(wrapped.bytes, gzip_signature);
    if (!gzip && !begins_with(wrapped.bytes, "PK\3\4") && !begins_with(wrapped.bytes, "PK\5\6") &&
        !begins_with(wrapped.bytes, "PK00PK")) {
        const Member member = {g_strdup(wrapped.name), g_bytes_ref(wrapped.bytes), wrapped.zipped};
        g_ptr_array_add(job->members, g_memdup2(&member, sizeof member));
        return true;
    }
    if (depth == MAX_NESTING) {
        return fail(error,
                    "has zips or gzips nested deeper than the limit of %d. Unpack the game from it",
                    MAX_NESTING);
    }
    g_autoptr(Archive) archive = archive_read_new();
    if (gzip) {
        archive_read_append_filter(archive, ARCHIVE_FILTER_GZIP); /* one layer, and no more */
        archive_read_support_format_raw(archive);
    } else {
        archive_read_support_format_zip(archive);
    }
    int status = archive_read_open_memory(archive, g_bytes_get_data(wrapped.bytes, NULL),
                                          g_bytes_get_size(wrapped.bytes));
    struct archive_entry *entry = NULL;
    /* A warning is about a name in another character set. */
    while (status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(archive, &entry)) >= ARCHIVE_WARN) {
        if (status == ARCHIVE_EOF) {
            return true;
        }
        g_autofree char *name = gzip ? g_strdup(wrapped.name) : printable_name(entry);
        g_autoptr(GBytes) bytes = unpack_entry(job, archive, entry, error);
        if (!bytes ||
            !unwrap(job, (Member){name, bytes, wrapped.zipped || !gzip}, depth + 1, error)) {
            return false;
        }
    }
    return fail_damaged(archive, error);
}

GPtrArray *wrappers_open(const char *name, GBytes *file, GError **error) {
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(free_member);
    Unpacking job = {members, (size_t)MAX_WRAPPED_MIB << 20, MAX_MEMBERS};
    if (!unwrap(&job, (Member){(char *)name, file, false}, 0, error)) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    return g_steal_pointer(&members);
}

GPtrArray *wrappers_read(const char *path, GError **error) {
    g_autoptr(GBytes) file = input_read_up_to(path, MAX_WRAPPED_MIB, error);
    return file ? wrappers_open(path, file, error) : NULL;
}

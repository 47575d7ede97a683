#include "app/files/input.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

GBytes *input_read_up_to(const char *path, int most_mib, GError **error) {
    const size_t most = (size_t)most_mib << 20;
    g_autoptr(FILE) file = fopen(path, "rb");
    g_autoptr(GString) contents = g_string_new("");
    struct stat facts;
    bool too_large = file && fstat(fileno(file), &facts) == 0 && (size_t)facts.st_size >= most;
    while (file && !feof(file) && !ferror(file) && !too_large) {
        char chunk[1 << 16];
        const size_t count = fread(chunk, 1, sizeof chunk, file);
        too_large = contents->len + count >= most;
        g_string_append_len(contents, chunk, too_large ? 0 : (gssize)count);
    }
    if (!file || ferror(file)) {
        fail(error, "%s: cannot be read (%s). Check that it names a file that you may read", path,
             g_strerror(errno));
        return nullptr;
    }
    if (too_large) {
        fail(error, "%s: is larger than the limit of %d MiB. Check that it is the right file", path,
             most_mib);
        return nullptr;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *input_read(const char *path, GError **error) {
    return input_read_up_to(path, MAX_INPUT_MIB, error);
}

char *input_expand_home(const char *path) {
    const bool from_home = path[0] == '~' && (path[1] == G_DIR_SEPARATOR || path[1] == '\0');
    return from_home ? g_strconcat(g_get_home_dir(), path + 1, nullptr) : g_strdup(path);
}

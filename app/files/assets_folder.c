#include "app/files/assets_folder.h"

#include "app/files/folders.h"
#include "app/files/input.h"
#include "app/files/wrappers.h"

#include <string.h>

enum { MAX_DEPTH = 4, MAX_ENTRIES = 10000, MAX_TOTAL_MIB = 256 };

static const char *const endings[] = {".model", ".part", ".png", nullptr};

typedef struct {
    Overrides *overrides;
    size_t entries, bytes;
} Search;

/* `within` is the part of the path below the folder or the zip. Whatever begins with a dot is the
 * litter of an editor or of macOS. */
static bool is_wanted(Overrides *overrides, const char *path, const char *within) {
    static const char *const near_misses[] = {".jpg",  ".jpeg", ".bmp", ".tga",
                                              ".webp", ".zip",  nullptr};
    g_autofree char *rooted = g_strconcat("/", within, nullptr);
    g_autofree char *lower = g_ascii_strdown(rooted, -1);
    const char *name = strrchr(lower, '/');
    const char *ending = strrchr(name, '.');
    if (!ending || g_regex_match_simple("/\\.[^/]", lower, 0, 0)) {
        return false;
    }
    const bool wanted = g_strv_contains(endings, ending);
    const bool backup = g_str_has_suffix(ending, "~") || strcmp(ending, ".bak") == 0;
    if (!wanted && !backup &&
        (g_strv_contains(near_misses, ending) || strstr(name, ".model") || strstr(name, ".part"))) {
        overrides_complain(
            overrides, "%s: is passed over. Only files that end in .model, .part or .png are read",
            path);
    }
    return wanted;
}

static void take_file(Search *search, const char *path) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) bytes = input_read(path, &error);
    if (bytes) {
        overrides_add(search->overrides, path, bytes);
        search->bytes += g_bytes_get_size(bytes);
    } else {
        overrides_complain(search->overrides, "%s", error->message);
    }
}

/* False once there is too much. */
// NOLINTNEXTLINE(misc-no-recursion): it goes MAX_DEPTH deep
static bool search_folder(Search *search, const char *folder, int depth) {
    g_autoptr(GPtrArray) files = paths_in(folder, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GPtrArray) folders = paths_in(folder, G_FILE_TEST_IS_DIR);
    search->entries += files->len + folders->len;
    bool within = search->entries <= MAX_ENTRIES;
    for (guint i = 0; within && i < files->len; i++) {
        if (is_wanted(search->overrides, files->pdata[i],
                      strrchr(files->pdata[i], G_DIR_SEPARATOR) + 1)) {
            take_file(search, files->pdata[i]);
            within = search->bytes <= (size_t)MAX_TOTAL_MIB << 20;
        }
    }
    for (guint i = 0; within && depth < MAX_DEPTH && i < folders->len; i++) {
        const bool hidden = strrchr(folders->pdata[i], G_DIR_SEPARATOR)[1] == '.';
        within = hidden || search_folder(search, folders->pdata[i], depth + 1);
    }
    return within;
}

static bool read_archive(Overrides *overrides, const char *path, GError **error) {
    g_autoptr(GPtrArray) members = wrappers_read(path, error);
    g_autofree char *base = g_path_get_basename(path);
    for (guint i = 0; members && i < members->len; i++) {
        const Member *member = members->pdata[i];
        g_autofree char *name =
            member->zipped ? g_build_filename(path, member->name, nullptr) : g_strdup(path);
        if (is_wanted(overrides, name, member->zipped ? member->name : base)) {
            overrides_add(overrides, name, member->bytes);
        }
    }
    return members != nullptr;
}

Overrides *assets_folder_read(const char *path, GError **error) {
    g_autoptr(Overrides) overrides = overrides_new();
    if (path && !g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return read_archive(overrides, path, error) ? g_steal_pointer(&overrides) : nullptr;
    }
    if (path && !search_folder(&(Search){.overrides = overrides}, path, 0)) {
        fail(error,
             "%s: holds more than the limit of %d files, or %d MiB of models and textures. "
             "Check that it is the right folder",
             path, MAX_ENTRIES, MAX_TOTAL_MIB);
        return nullptr;
    }
    return g_steal_pointer(&overrides);
}

const char *assets_folder_report(Overrides *overrides) {
    const char *last = nullptr;
    for (const char *next = nullptr; (next = overrides_next_complaint(overrides)); last = next) {
        say("%s.", next);
    }
    return last;
}

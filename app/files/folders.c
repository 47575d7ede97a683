#include "app/files/folders.h"

#include <string.h>

char *games_folder() {
    return g_build_filename(g_get_user_data_dir(), "filmation", "games", nullptr);
}

char *own_assets_folder() {
    return g_build_filename(g_get_user_data_dir(), "filmation", "assets", nullptr);
}

char *settings_path() {
    return g_build_filename(g_get_user_config_dir(), "filmation", "settings.ini", nullptr);
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GPtrArray *paths_in(const char *folder, GFileTest kind) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    for (const char *name = nullptr; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        if (g_file_test(path, kind)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

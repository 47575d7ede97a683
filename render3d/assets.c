#include "render3d/assets.h"

#include "assets/resources.h"

#include <string.h>

GBytes *asset_read(const char *path) {
    g_autofree char *name = g_strconcat("/filmation/", path, nullptr);
    return g_resource_lookup_data(assets_get_resource(), name, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                  nullptr);
}

GStrv asset_list(const char *folder) {
    g_autofree char *name = g_strconcat("/filmation/", folder, nullptr);
    return g_resource_enumerate_children(assets_get_resource(), name, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                         nullptr);
}

struct Overrides {
    GHashTable *files;
    GPtrArray *complaints;
    guint told;
};

static void free_override(void *data) {
    Override *override = data;
    g_free(override->path);
    g_free(override->stem);
    g_bytes_unref(override->bytes);
    g_free(override);
}

Overrides *overrides_new() {
    Overrides *overrides = g_new0(Overrides, 1);
    overrides->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_override);
    overrides->complaints = g_ptr_array_new_with_free_func(g_free);
    return overrides;
}

void overrides_free(Overrides *overrides) {
    g_hash_table_unref(overrides->files);
    g_ptr_array_unref(overrides->complaints);
    g_free(overrides);
}

void overrides_add(Overrides *overrides, const char *path, GBytes *bytes) {
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_ascii_strdown(base, -1);
    const Override *earlier = g_hash_table_lookup(overrides->files, name);
    if (earlier) {
        overrides_complain(overrides, "%s: has the same name as %s, which is used. Remove one",
                           path, earlier->path);
        return;
    }
    const char *dot = strrchr(name, '.');
    const Override override = {g_strdup(path),
                               g_strndup(name, dot ? (size_t)(dot - name) : strlen(name)),
                               g_bytes_ref(bytes), false};
    g_hash_table_insert(overrides->files, g_steal_pointer(&name),
                        g_memdup2(&override, sizeof override));
}

const Override *overrides_find(const Overrides *overrides, const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    Override *override = overrides ? g_hash_table_lookup(overrides->files, lower) : nullptr;
    if (override) {
        override->asked_for = true;
    }
    return override;
}

static int by_path(const void *left, const void *right) {
    return strcmp((*(Override *const *)left)->path, (*(Override *const *)right)->path);
}

GPtrArray *overrides_list(const Overrides *overrides, const char *ending) {
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter files;
    g_hash_table_iter_init(&files, overrides->files);
    for (void *name = nullptr, *override = nullptr;
         g_hash_table_iter_next(&files, &name, &override);) {
        if (g_str_has_suffix(name, ending)) {
            g_ptr_array_add(list, override);
        }
    }
    g_ptr_array_sort(list, by_path);
    return list;
}

void overrides_complain(Overrides *overrides, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_ptr_array_find_with_equal_func(overrides->complaints, message, g_str_equal, nullptr)) {
        g_ptr_array_add(overrides->complaints, g_steal_pointer(&message));
    }
}

const char *overrides_next_complaint(Overrides *overrides) {
    return overrides->told < overrides->complaints->len
               ? overrides->complaints->pdata[overrides->told++]
               : nullptr;
}

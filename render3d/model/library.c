#include "render3d/model/library.h"

#include "render3d/assets.h"
#include "render3d/model/parser.h"

static GBytes *built_in_source(const char *file) {
    g_autofree char *path = g_strconcat("models/", file, NULL);
    return asset_read(path);
}

Model *model_load(const char *name, GError **error) {
    g_autofree char *file = g_strconcat(name, ".model", NULL);
    return model_parse(file, built_in_source, error);
}

static void free_loaded(void *data) {
    LoadedModel *loaded = data;
    gpu_mesh_clear(&loaded->gpu);
    model_free(loaded->model);
    g_free(loaded);
}

ModelLibrary *model_library_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_loaded);
}

void model_library_free(ModelLibrary *library) {
    g_hash_table_unref(library);
}

const LoadedModel *model_library_get(ModelLibrary *library, const char *name) {
    LoadedModel *loaded = g_hash_table_lookup(library, name);
    if (loaded) {
        return loaded;
    }
    g_autoptr(GError) error = NULL;
    loaded = g_new0(LoadedModel, 1);
    loaded->model = model_load(name, &error);
    if (!loaded->model) {
        g_warning("%s", error->message);
        loaded->model = model_load("unknown", NULL);
    }
    gpu_mesh_upload(&loaded->gpu, &loaded->model->mesh);
    model_bounds(loaded->model, loaded->bounds);
    g_hash_table_insert(library, g_strdup(name), loaded);
    return loaded;
}

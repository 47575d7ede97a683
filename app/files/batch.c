#include "app/files/batch.h"

#include "app/files/input.h"
#include "app/files/output.h"
#include "app/progress.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef struct {
    char *path;
    GBytes *bytes;
    bool editable;
} Entry;

struct Batch {
    char *folder;
    GArray *entries;
};

static void entry_clear(void *data) {
    const Entry *entry = data;
    g_free(entry->path);
    g_bytes_unref(entry->bytes);
}

Batch *batch_new(const char *folder) {
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){g_strdup(folder), g_array_new(FALSE, FALSE, sizeof(Entry))};
    g_array_set_clear_func(batch->entries, entry_clear);
    return batch;
}

void batch_free(Batch *batch) {
    g_free(batch->folder);
    g_array_unref(batch->entries);
    g_free(batch);
}

void batch_add(Batch *batch, const char *name, GBytes *bytes, bool editable) {
    const Entry entry = {g_build_filename(batch->folder, name, nullptr), bytes, editable};
    g_array_append_val(batch->entries, entry);
}

static bool loses_nothing(const Entry *entry, const GameFile *source, GError **error) {
    const char *const inputs[] = {source->path, source->rom_path};
    const bool at_risk = entry->editable && g_file_test(entry->path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) old = at_risk ? input_read(entry->path, nullptr) : nullptr;
    return output_spares(entry->path, inputs, G_N_ELEMENTS(inputs), error) &&
           (!at_risk || (old && g_bytes_equal(old, entry->bytes)) ||
            fail(error,
                 "%s: is there already and differs, so any edits in it would be lost. Choose "
                 "another name or folder, or delete it",
                 entry->path));
}

/* Notes in `made` whatever it brings into being. */
static bool write_entry(const Entry *entry, GPtrArray *made, GError **error) {
    g_autofree char *folder = g_path_get_dirname(entry->path);
    const char *const paths[] = {folder, entry->path};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (!g_file_test(paths[i], G_FILE_TEST_EXISTS)) {
            g_ptr_array_add(made, g_strdup(paths[i]));
        }
    }
    return g_mkdir_with_parents(folder, 0777) == 0
               ? output_bytes(entry->path, entry->bytes, error)
               : output_failed(folder, g_strerror(errno), error);
}

bool batch_write(const Batch *batch, const GameFile *source, GError **error) {
    const Entry *entries = (const Entry *)batch->entries->data;
    const guint count = batch->entries->len;
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    bool good = true;
    for (guint i = 0; good && i < count; i++) {
        good = loses_nothing(&entries[i], source, error);
    }
    for (guint i = 0; good && i < count; i++) {
        progress_show("Writing", (float)i / (float)count);
        good = write_entry(&entries[i], made, error);
    }
    for (guint i = made->len; !good && i-- > 0;) {
        g_remove(made->pdata[i]);
    }
    progress_end();
    return good;
}

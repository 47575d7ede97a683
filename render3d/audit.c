#include "render3d/audit.h"

#include "render3d/model/library.h"
#include "render3d/model/parser.h"
#include "render3d/paint/textures.h"

#include <string.h>

static void read_model(const char *name, Overrides *overrides) {
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        model_free(model_load(name, overrides, quality));
    }
}

static bool is_built_in(const Override *file, const char *ending) {
    g_autofree char *name = g_strconcat(file->stem, ending, nullptr);
    return model_file_exists(name, nullptr);
}

static bool names_a_graphic(const char *stem) {
    const char *dash = strchr(stem, '-');
    g_autofree char *proper =
        model_name_for_graphic(dash ? (uint8_t)g_ascii_strtoull(dash + 1, nullptr, 10) : 0);
    return strcmp(stem, proper) == 0;
}

/* Any of our models may include a part that the user has replaced. */
static void read_models(Overrides *overrides) {
    g_autoptr(GPtrArray) models = overrides_list(overrides, ".model");
    g_autoptr(GPtrArray) parts = overrides_list(overrides, ".part");
    bool replaces_a_part = false;
    for (guint i = 0; i < parts->len; i++) {
        replaces_a_part |= is_built_in(parts->pdata[i], ".part");
    }
    g_auto(GStrv) ours = asset_list("models");
    for (char **file = ours; replaces_a_part && *file; file++) {
        if (g_str_has_suffix(*file, ".model")) {
            *strrchr(*file, '.') = '\0';
            read_model(*file, overrides);
        }
    }
    for (guint i = 0; i < models->len; i++) {
        const Override *file = models->pdata[i];
        if (is_built_in(file, ".model") || names_a_graphic(file->stem)) {
            read_model(file->stem, overrides);
        }
    }
}

void audit_overrides(Overrides *overrides) {
    read_models(overrides);
    g_autoptr(GPtrArray) textures = overrides_list(overrides, ".png");
    for (guint i = 0; i < textures->len; i++) {
        const Override *file = textures->pdata[i];
        if (file->asked_for || texture_exists(file->stem, nullptr)) {
            g_free(texture_load(file->stem, overrides, QUALITY_FAST).rgba);
        }
    }
    g_autoptr(GPtrArray) files = overrides_list(overrides, "");
    for (guint i = 0; i < files->len; i++) {
        const Override *file = files->pdata[i];
        if (!file->asked_for) {
            overrides_complain(overrides,
                               "%s: replaces nothing, and no model uses it. Check its name",
                               file->path);
        }
    }
}

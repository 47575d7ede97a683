#include "render3d/audit.h"

#include "render3d/model/library.h"
#include "render3d/model/parser.h"
#include "render3d/paint/textures.h"

#include <string.h>

void vocabulary_clear(Vocabulary *vocabulary) {
    g_ptr_array_unref(vocabulary->games);
    g_ptr_array_unref(vocabulary->poses);
}

static char *list_of(const GPtrArray *words) {
    GString *list = g_string_new("");
    for (guint i = 0; i < words->len; i++) {
        g_string_append_printf(list, "%s%s", i ? ", " : "", (char *)words->pdata[i]);
    }
    return g_string_free(list, FALSE);
}

/* A profile may strike a pose that is not in its table, so those of our own model count too. */
static void check_poses(const char *name, const Model *model, Overrides *overrides,
                        const Vocabulary *vocabulary) {
    g_autoptr(Model) ours = nullptr;
    for (guint i = 0; i < model->keys->len; i++) {
        const PoseKey *key = &g_array_index(model->keys, PoseKey, i);
        if (g_ptr_array_find_with_equal_func(vocabulary->poses, key->pose, g_str_equal, nullptr)) {
            continue;
        }
        ours = ours ? ours : model_load(name, nullptr, QUALITY_FAST);
        if (!ours || !model_has_pose(ours, key->pose)) {
            g_autofree char *choices = list_of(vocabulary->poses);
            overrides_complain(overrides, "%s, line %d: no game has a pose \"%s\". Choose from %s",
                               g_quark_to_string(key->file), key->line, key->pose, choices);
        }
    }
}

static void read_model(const char *name, Overrides *overrides, const Vocabulary *vocabulary) {
    g_autoptr(Model) model = model_load(name, overrides, QUALITY_FAST);
    model_free(model_load(name, overrides, QUALITY_HIGH));
    if (model) {
        check_poses(name, model, overrides, vocabulary);
    }
}

static bool is_built_in(const Override *file, const char *ending) {
    g_autofree char *name = g_strconcat(file->stem, ending, nullptr);
    return model_file_exists(name, nullptr);
}

static bool names_a_graphic(const char *stem, const GPtrArray *games) {
    const char *dash = strrchr(stem, '-');
    const uint8_t graphic = dash ? (uint8_t)g_ascii_strtoull(dash + 1, nullptr, 10) : 0;
    for (guint i = 0; i <= games->len; i++) {
        g_autofree char *proper =
            model_name_for_graphic(i < games->len ? games->pdata[i] : nullptr, graphic);
        if (strcmp(stem, proper) == 0) {
            return true;
        }
    }
    return false;
}

/* Any of our models may include a part that the user has replaced. */
static void read_models(Overrides *overrides, const Vocabulary *vocabulary) {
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
            read_model(*file, overrides, vocabulary);
        }
    }
    for (guint i = 0; i < models->len; i++) {
        const Override *file = models->pdata[i];
        if (is_built_in(file, ".model") || names_a_graphic(file->stem, vocabulary->games)) {
            read_model(file->stem, overrides, vocabulary);
        }
    }
}

void audit_overrides(Overrides *overrides, const Vocabulary *vocabulary) {
    read_models(overrides, vocabulary);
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

/* A table of how well the models fit their sprites, and a contact sheet of them. */
#include "app/commands/commands.h"
#include "app/files/assets_folder.h"
#include "app/files/output.h"
#include "app/headless.h"
#include "app/opening.h"
#include "app/sheets/model_sheet.h"
#include "app/sheets/specimens.h"
#include "hook/sprites.h"
#include "render3d/model/library.h"

#include <stdio.h>
#include <string.h>

enum { STANDING_FRAME = 2, MOST_SHEET_MEGAPIXELS = 128 };

typedef struct {
    const Options *options;
    const SpriteSet *sprites;
    Overrides *overrides;
    GArray *rows; /* SheetRow */
} Review;

/* The user's own model for its graphic, or else the one that it names. The caller frees it. */
static char *model_name(const Review *review, const Specimen *specimen) {
    g_autofree char *own = model_name_for_graphic(review->sprites->game, specimen->object.graphic);
    g_autoptr(Model) model = model_load(own, review->overrides, options_quality(review->options));
    return g_strdup(model ? own : specimen->object.model);
}

static SheetRow measure(const Review *review, const Model *model, const Specimen *specimen) {
    SheetRow row = {.specimen = *specimen};
    if (model && model->parts->len > 0) {
        row.fit = fit_measure(model, specimen, review->sprites);
    }
    return row;
}

/* Every picture is measured. Mirror images, and glances while walking, are not drawn. */
static void review_alone(const Review *review, const Model *model, const GPtrArray *pictures) {
    puts("graphic part  facing pose     frame  gesture      fit");
    for (guint i = 0; i < pictures->len; i++) {
        const SheetRow row = measure(review, model, pictures->pdata[i]);
        const SceneObject *object = &row.specimen.object;
        printf("%7d %4d  %-6s %-8s %5d  %-12s %.3f\n", object->graphic, row.specimen.part.graphic,
               compass_name(object->drawn_facing), object->action ? object->action : "-",
               object->frame, object->gesture ? object->gesture : "-", row.fit.score);
        if (i == 0 ||
            (!object->mirrored && (!object->gesture || object->frame == STANDING_FRAME))) {
            g_array_append_val(review->rows, row);
        }
    }
}

static int plainness(const SceneObject *object) {
    return 4 * (object->drawn_facing == EAST) + 2 * !object->gesture +
           (object->frame == STANDING_FRAME);
}

static void review_briefly(const Review *review, const char *name, const Model *model,
                           const GPtrArray *pictures) {
    float worst = 1;
    float sum = 0;
    const Specimen *plainest = pictures->pdata[0];
    for (guint i = 0; i < pictures->len; i++) {
        const Specimen *specimen = pictures->pdata[i];
        const float score = measure(review, model, specimen).fit.score;
        worst = fminf(worst, score);
        sum += score;
        plainest =
            plainness(&specimen->object) > plainness(&plainest->object) ? specimen : plainest;
    }
    if (review->rows->len == 0) {
        puts("model            pictures  worst   mean triangles");
    }
    printf("%-16s %8u", name, pictures->len);
    if (model && model->parts->len > 0) {
        printf("  %.3f  %.3f %9u\n", worst, sum / (float)pictures->len,
               model->mesh.indices->len / 3);
    } else {
        printf("  %5s  %5s %9s\n", "-", "-", model ? "particles" : "carved");
    }
    const SheetRow row = measure(review, model, plainest);
    g_array_append_val(review->rows, row);
}

/* From a model's name to the pictures of it, which point into `specimens`. */
static GHashTable *sort_by_model(const Review *review, GArray *specimens) {
    GHashTable *by_model =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < specimens->len; i++) {
        Specimen *specimen = &g_array_index(specimens, Specimen, i);
        g_autofree char *name = model_name(review, specimen);
        if (!g_hash_table_contains(by_model, name)) {
            g_hash_table_insert(by_model, g_strdup(name), g_ptr_array_new());
        }
        g_ptr_array_add(g_hash_table_lookup(by_model, name), specimen);
    }
    return by_model;
}

static Model *load(const Review *review, const char *name) {
    return model_load(name, review->overrides, options_quality(review->options));
}

/* `choice` is a model's name or a graphic's number. False if it is neither. */
static bool review_choice(const Review *review, GArray *specimens, const char *choice) {
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    g_autofree char *name = g_strdup(choice);
    for (guint i = 0; i < specimens->len; i++) {
        Specimen *specimen = &g_array_index(specimens, Specimen, i);
        g_autofree char *number = g_strdup_printf("%d", specimen->object.graphic);
        g_autofree char *own = model_name(review, specimen);
        if (strcmp(choice, number) == 0 || strcmp(choice, own) == 0) {
            g_ptr_array_add(pictures, specimen);
            g_free(name);
            name = g_steal_pointer(&own);
        }
    }
    g_autoptr(Model) model = load(review, name);
    if (pictures->len > 0) {
        review_alone(review, model, pictures);
    } else if (model) {
        const SheetRow row = {.specimen.object.model = g_intern_string(name)};
        g_array_append_val(review->rows, row);
        printf("%s has no sprite to be measured against\n", name);
    }
    return pictures->len > 0 || model;
}

static bool review_choices(const Review *review, GArray *specimens, const GList *names,
                           GError **error) {
    g_autofree char *lower = g_ascii_strdown(review->options->model, -1);
    g_auto(GStrv) choices = g_strsplit(lower, ",", 0);
    for (char **choice = choices; *choice; choice++) {
        if (!review_choice(review, specimens, g_strstrip(*choice))) {
            g_autoptr(GString) known = g_string_new("");
            for (const GList *name = names; name; name = name->next) {
                g_string_append_printf(known, "%s, ", (char *)name->data);
            }
            return fail_usage(error, "--model %s: choose from %sany scenery, or a graphic's number",
                              *choice, known->str);
        }
    }
    return true;
}

static bool review_models(const Review *review, const Game *game, GError **error) {
    g_autoptr(GArray) specimens = specimens_gather(game);
    g_autoptr(GHashTable) by_model = sort_by_model(review, specimens);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(by_model), (GCompareFunc)strcmp);
    if (review->options->model) {
        return review_choices(review, specimens, names, error);
    }
    for (const GList *name = names; name; name = name->next) {
        g_autoptr(Model) model = load(review, name->data);
        review_briefly(review, name->data, model, g_hash_table_lookup(by_model, name->data));
    }
    return names || fail(error, "%s: shows no objects in its rooms. Try another copy",
                         review->options->game);
}

static bool save_sheet(const Review *review, GError **error) {
    const Options *options = review->options;
    const int width = SHEET_COLUMNS * options->cell;
    const int height = (int)review->rows->len * options->cell;
    if ((int64_t)width * height > MOST_SHEET_MEGAPIXELS * 1000000) {
        return fail_usage(error, "the sheet would be past %d megapixels. Give a smaller --cell",
                          MOST_SHEET_MEGAPIXELS);
    }
    g_autoptr(Headless) context = headless_new(options->cell, options->cell, error);
    if (!context) {
        return false;
    }
    const Frame frame = {.view = options_view(options),
                         .quality = options_quality(options),
                         .width = options->cell,
                         .height = options->cell,
                         .classic = options->look == LOOK_CLASSIC};
    g_autofree uint8_t *pixels =
        model_sheet_draw(review->rows, review->sprites, review->overrides, frame);
    return output_png(options->output, pixels, width, height, 3, error);
}

bool command_models(const Options *options, GError **error) {
    if (options->look == LOOK_SPECTRUM) {
        return fail_usage(error, "--look spectrum: choose from lit, classic");
    }
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    g_autoptr(Overrides) overrides =
        file ? open_assets(options->assets, options->output, error) : nullptr;
    if (!overrides || !enter_room(file, NOT_GIVEN, error)) {
        return false;
    }
    assets_folder_report(overrides);
    game_step(&file->game, (Probes){}); /* no sprite is half flipped at a sample */
    g_autoptr(SpriteSet) sprites = sprites_decode(file->game.profile, file->game.spectrum.memory);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(SheetRow));
    const Review review = {options, sprites, overrides, rows};
    const bool done = review_models(&review, &file->game, error) &&
                      (!options->output || save_sheet(&review, error));
    assets_folder_report(overrides);
    return done;
}

/* A contact sheet of the models beside their sprites, and a table of how well they fit. */
#include "app/commands/commands.h"
#include "app/files/assets_folder.h"
#include "app/files/output.h"
#include "app/headless.h"
#include "app/model_sheet.h"
#include "app/opening.h"
#include "hook/sprites.h"
#include "hook/survey.h"
#include "render3d/model/fit.h"
#include "render3d/model/library.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 64 };

/* Every picture of one model. */
typedef struct {
    const Specimen *first;
    guint count;
} Family;

static const char *model_of(const Specimen *specimen) {
    return specimen->object.model;
}

static Family family_at(const GArray *specimens, guint start) {
    Family family = {&g_array_index(specimens, Specimen, start), 1};
    while (start + family.count < specimens->len &&
           strcmp(model_of(family.first + family.count), model_of(family.first)) == 0) {
        family.count++;
    }
    return family;
}

static void print_specimen(const Specimen *specimen, float score) {
    const SceneObject *object = &specimen->object;
    printf("%7d %4d  %-6s %-8s %5d  %-12s %.3f\n", object->graphic, specimen->part.graphic,
           compass_name(object->drawn_facing), object->action ? object->action : "-", object->frame,
           object->gesture ? object->gesture : "-", score);
}

/* A model by itself has a row for each picture, and otherwise for the one that faces east best. A
 * mirrored picture is measured, but drawn only if there is no other. */
static void take_family(Family family, const Model *model, const SpriteSet *sprites, bool alone,
                        GArray *rows) {
    const bool solid = model && model->parts->len > 0;
    float worst = 1;
    float sum = 0;
    SheetRow best = {0};
    float best_merit = -1;
    const guint first_row = rows->len;
    for (const Specimen *specimen = family.first; specimen < family.first + family.count;
         specimen++) {
        const SceneObject *object = &specimen->object;
        const SheetRow row = {*specimen,
                              solid ? fit_measure(model, specimen, sprites) : (Fit){.score = 0}};
        const float merit =
            row.fit.score + (float)(2 * (object->drawn_facing == EAST) + !object->gesture);
        worst = fminf(worst, row.fit.score);
        sum += row.fit.score;
        if (merit > best_merit) {
            best = row;
            best_merit = merit;
        }
        if (alone) {
            print_specimen(specimen, row.fit.score);
        }
        if (alone && !object->mirrored && (!object->gesture || object->frame == 2)) {
            g_array_append_val(rows, row);
        }
    }
    if (rows->len == first_row) {
        g_array_append_val(rows, best);
    }
    if (!alone) {
        printf("%-16s %8u", model_of(family.first), family.count);
        solid ? printf("  %.3f  %.3f %9u\n", worst, sum / (float)family.count,
                       model->mesh.indices->len / 3)
              : printf("  %5s  %5s %9s\n", "-", "-", model ? "particles" : "carved");
    }
}

static GArray *choose_rows(const Game *game, const SpriteSet *sprites, Overrides *overrides,
                           const Options *options, GError **error) {
    g_autoptr(GArray) specimens = survey_specimens(game);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(SheetRow));
    g_autoptr(GString) names = g_string_new("");
    for (guint start = 0; start < specimens->len;) {
        const Family family = family_at(specimens, start);
        const char *name = model_of(family.first);
        g_string_append_printf(names, "%s%s", start ? ", " : "", name);
        start += family.count;
        if (!options->model || g_ascii_strcasecmp(options->model, name) == 0) {
            if (rows->len == 0) {
                puts(options->model ? "graphic part  facing pose     frame  gesture      fit"
                                    : "model            pictures  worst   mean triangles");
            }
            g_autoptr(Model) model = model_load(name, overrides, options_quality(options));
            take_family(family, model, sprites, options->model != NULL, rows);
        }
    }
    if (rows->len == 0) {
        fail_usage(error, "--model %s: choose from %s", options->model ? options->model : "",
                   names->str);
        return NULL;
    }
    g_array_set_size(rows, MIN(rows->len, MOST_ROWS));
    return g_steal_pointer(&rows);
}

static bool save_sheet(const GArray *rows, const SpriteSet *sprites, Overrides *overrides,
                       const Options *options, GError **error) {
    g_autoptr(Headless) context = headless_new(options->cell, options->cell, error);
    if (!context) {
        return false;
    }
    const Frame frame = {.seconds = 0,
                         .view = options_view(options),
                         .quality = options_quality(options),
                         .width = options->cell,
                         .height = options->cell,
                         .classic = options->look == LOOK_CLASSIC};
    g_autofree uint8_t *pixels = model_sheet_draw(rows, sprites, overrides, frame);
    return output_png(options->output, pixels, SHEET_COLUMNS * options->cell,
                      (int)rows->len * options->cell, 3, error);
}

bool command_models(const Options *options, GError **error) {
    if (options->look == LOOK_SPECTRUM) {
        return fail_usage(error, "--look spectrum: choose from lit, classic");
    }
    g_autoptr(GameFile) file = open_game(options, error);
    g_autoptr(Overrides) overrides = file ? open_assets(options->assets, error) : NULL;
    if (!overrides || !enter_room(file, NOT_GIVEN, error)) {
        return false;
    }
    game_step(&file->game, (Probes){0}); /* no sprite is half flipped at a sample */
    g_autoptr(SpriteSet) sprites = sprites_decode(file->game.profile, file->game.spectrum.memory);
    g_autoptr(GArray) rows = choose_rows(&file->game, sprites, overrides, options, error);
    const bool done =
        rows && (!options->output || save_sheet(rows, sprites, overrides, options, error));
    assets_folder_report(overrides);
    return done;
}

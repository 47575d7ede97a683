#include "app/atlas/page.h"
#include "app/atlas/poster.h"
#include "app/commands/commands.h"
#include "app/files/assets_folder.h"
#include "app/headless.h"
#include "app/opening.h"
#include "app/progress.h"

static bool save(const char *path, const Chart *chart, Overrides *overrides, GError **error) {
    g_autoptr(Headless) context = headless_new(PLATE_COLUMNS, PLATE_ROWS, error);
    if (!context) {
        return false;
    }
    g_autoptr(Plates) plates = plates_new(chart, overrides);
    const bool saved =
        (options_name_ends(path, ".html") ? page_save : poster_save)(path, chart, plates, error);
    progress_end();
    assets_folder_report(overrides);
    return saved;
}

bool command_map(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    if (!file || !game_file_is_known(file, error)) {
        return false;
    }
    g_autoptr(Chart) chart = chart_new(&file->game);
    if (chart->room_count == 0) {
        return fail(error, "%s: its table has no rooms to map. Try another copy of the game",
                    file->path);
    }
    g_autoptr(Overrides) overrides = open_assets(options->assets, options->output, error);
    return overrides && save(options->output, chart, overrides, error);
}

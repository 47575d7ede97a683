#include "app/opening.h"

#include "app/files/assets_folder.h"
#include "app/files/folders.h"
#include "app/files/output.h"
#include "app/vocabulary.h"
#include "hook/pilot.h"
#include "hook/rooms.h"

static bool outputs_spare_inputs(const Options *options, const GameFile *file, GError **error) {
    g_autofree char *settings = settings_path();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, file->path);
    g_ptr_array_add(paths, file->rom_path);
    g_ptr_array_add(paths, settings);
    options_add_paths(options, false, paths);
    const guint inputs = paths->len;
    options_add_paths(options, true, paths);
    for (guint i = inputs; i < paths->len; i++) {
        if (!output_spares(paths->pdata[i], (const char *const *)paths->pdata, (int)i, error)) {
            return false;
        }
    }
    return true;
}

GameFile *open_empty(const Options *options, GError **error) {
    g_autoptr(GameFile) file = game_file_empty(options->rom, error);
    return file && outputs_spare_inputs(options, file, error) ? g_steal_pointer(&file) : nullptr;
}

GameFile *open_game(const Options *options, const LoadWatcher *watcher, GError **error) {
    g_autoptr(GameFile) file = game_file_open(options->game, options->rom, watcher, error);
    if (!file || !outputs_spare_inputs(options, file, error)) {
        return nullptr;
    }
    g_auto(GStrv) remarks = game_file_remarks(file);
    for (char **remark = remarks; *remark; remark++) {
        say("%s.", *remark);
    }
    return g_steal_pointer(&file);
}

Overrides *open_assets(const char *path, const char *output, GError **error) {
    g_autoptr(Overrides) overrides = assets_folder_read(path, error);
    g_autoptr(GPtrArray) files = overrides ? overrides_list(overrides, "") : nullptr;
    if (!overrides) {
        return nullptr;
    }
    for (guint i = 0; i < files->len; i++) {
        const char *input = ((const Override *)files->pdata[i])->path;
        if (!output_spares(output, &input, 1, error)) {
            return nullptr;
        }
    }
    g_auto(Vocabulary) vocabulary = vocabulary_of_games();
    audit_overrides(overrides, &vocabulary);
    return g_steal_pointer(&overrides);
}

const Room *chosen_room(const GameFile *file, const GArray *rooms, int id, GError **error) {
    const Room *room = rooms_find(rooms, (uint8_t)id);
    if (!room) {
        fail(error, "%s: has no room 0x%02X. `filmation rooms` lists those that it has", file->path,
             id);
    }
    return room;
}

bool fail_stuck(const GameFile *file, GError **error) {
    return fail(error,
                "%s: the game does not reach a room; it may have crashed. Try another snapshot",
                file->path);
}

bool enter_room(GameFile *file, int room, GError **error) {
    Game *game = &file->game;
    if (!game_file_is_known(file, error)) {
        return false;
    }
    if (room == NOT_GIVEN) {
        return pilot_start(game) || fail_stuck(file, error);
    }
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    const Room *target = chosen_room(file, rooms, room, error);
    return target && (pilot_send_to_room(game, target) || fail_stuck(file, error));
}

#include "app/files/game_file.h"

#include "app/files/folders.h"
#include "app/files/input.h"
#include "app/files/rom.h"
#include "emu/snapshot.h"

#include <string.h>

void game_file_free(GameFile *file) {
    g_free(file->path);
    g_free(file->rom_path);
    g_free(file);
}

/* Each of our games runs in 48K, whichever machine it was saved from. */
static bool load_member(Spectrum *spectrum, const Member *member, SnapshotInfo *info,
                        GError **error) {
    if (!snapshot_load(spectrum, member->bytes, member->name, info, error)) {
        return false;
    }
    return !info->needs_paging || profile_recognise(spectrum->memory) ||
           fail(error, "this program needs a 128K Spectrum, and only the 48K one is emulated. Try "
                       "its 48K version");
}

/* Of several snapshots in a zip, takes the first game that we know, or else the first. */
static bool load(GameFile *file, const char *path, GError **error) {
    g_autoptr(GPtrArray) members = input_read_members(path, error);
    if (!members) {
        return false;
    }
    g_autofree Spectrum *trial = g_memdup2(&file->game.spectrum, sizeof *trial);
    g_autoptr(GError) best_cause = NULL;
    file->format = NULL;
    for (guint i = 0; i < members->len; i++) {
        g_autoptr(GError) cause = NULL;
        SnapshotInfo info;
        if (load_member(trial, members->pdata[i], &info, &cause)) {
            if (!file->format || (profile_recognise(trial->memory) &&
                                  !profile_recognise(file->game.spectrum.memory))) {
                file->game.spectrum = *trial;
                file->format = info.format;
            }
        } else if (!best_cause ||
                   g_error_matches(best_cause, SNAPSHOT_ERROR, SNAPSHOT_ERROR_UNKNOWN)) {
            g_clear_error(&best_cause);
            best_cause = g_steal_pointer(&cause);
        }
    }
    if (!file->format) {
        return fail(error, "%s: %s", path,
                    best_cause ? best_cause->message : "is empty. Try another copy");
    }
    g_free(file->path);
    file->path = g_strdup(path);
    game_attach(&file->game);
    return true;
}

GPtrArray *game_file_candidates(void) {
    g_autofree char *games = games_folder();
    GPtrArray *paths = paths_in(games, G_FILE_TEST_IS_REGULAR);
    g_ptr_array_extend_and_steal(paths, paths_in(SNAPSHOTS_FOLDER, G_FILE_TEST_IS_REGULAR));
    return paths;
}

/* By content, whatever the files are called. A fresh copy is better than someone's saved game. */
static bool find(GameFile *file, const Profile *wanted, GError **error) {
    g_autofree char *games = games_folder();
    g_autoptr(GPtrArray) paths = game_file_candidates();
    const char *saved_game = NULL;
    for (guint i = 0; i < paths->len; i++) {
        if (load(file, paths->pdata[i], NULL) && file->game.profile &&
            (!wanted || file->game.profile == wanted)) {
            if (file->game.mode == GAME_ON_SCREEN) {
                return true;
            }
            saved_game = saved_game ? saved_game : paths->pdata[i];
        }
    }
    if (saved_game) {
        return load(file, saved_game, error);
    }
    return fail(
        error,
        "no copy of %s was found. Give the path of your own .z80, .sna or .szx snapshot, or put "
        "it in %s",
        (wanted ? wanted : profiles[0])->title, games);
}

GameFile *game_file_empty(const char *rom, GError **error) {
    g_autoptr(GameFile) file = g_new0(GameFile, 1);
    file->rom_path = rom_install(&file->game.spectrum, rom, error);
    return file->rom_path ? g_steal_pointer(&file) : NULL;
}

GameFile *game_file_holding(const Game *game, const char *path, const char *rom_path) {
    GameFile *file = g_new(GameFile, 1);
    *file = (GameFile){*game, g_strdup(path), g_strdup(rom_path), "szx"};
    return file;
}

GameFile *game_file_open(const char *argument, const char *rom, GError **error) {
    g_autoptr(GameFile) file = game_file_empty(rom, error);
    if (!file) {
        return NULL;
    }
    const Profile *named = argument ? profile_named(argument) : NULL;
    const bool is_path = argument && (!named || g_file_test(argument, G_FILE_TEST_IS_REGULAR));
    const bool opened = is_path ? load(file, argument, error) : find(file, named, error);
    return opened ? g_steal_pointer(&file) : NULL;
}

bool game_file_is_known(const GameFile *file, GError **error) {
    return file->game.profile ||
           fail(error,
                "%s: does not hold Knight Lore, so it has no rooms to read. `play` and `run` work "
                "on any 48K program",
                file->path);
}

#include "app/files/game_file.h"

#include "app/files/folders.h"
#include "app/files/rom.h"
#include "app/progress.h"
#include "emu/formats/snapshot.h"

#include <gio/gio.h>
#include <string.h>

GResource *bundled_get_resource(); /* made by snapshots/broomhold/meson.build */

typedef struct {
    const Profile *wanted; /* nullptr for any that we know */
    const LoadWatcher *watcher;
    enum { SNAPSHOTS = 1, TAPES = 2 } kinds;
} Search;

void game_file_free(GameFile *file) {
    g_free(file->path);
    g_free(file->rom_path);
    g_free(file->member);
    g_free(file->passed_over);
    g_free(file);
}

static void show_loading(void *data, const Spectrum *spectrum, float share) {
    const Search *search = data;
    progress_show("Loading the tape", share);
    if (search->watcher && search->watcher->show) {
        search->watcher->show(search->watcher->data, spectrum, share);
    }
}

static bool is_wanted(const Search *search, const Profile *profile) {
    return profile && (!search->wanted || profile == search->wanted);
}

/* Tapes take a while, so those are tried first whose names begin as a known game's does. */
static bool sounds_known(const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(base, -1);
    bool known = false;
    for (const Profile *const *profile = profiles; *profile; profile++) {
        known |= strncmp(lower, (*profile)->name, 4) == 0;
    }
    return known;
}

static int rank_of(const Member *member) {
    return !tape_format(member->bytes) ? 0 : sounds_known(member->name) ? 1 : 2;
}

static int compare_members(const void *left, const void *right) {
    return rank_of(*(Member *const *)left) - rank_of(*(Member *const *)right);
}

/* Of all the reasons, the first about a real snapshot or tape is the one to give. */
static void keep_best_cause(GError **best, GError *cause, const Member *member) {
    const bool unknown = g_error_matches(cause, SNAPSHOT_ERROR, SNAPSHOT_ERROR_UNKNOWN);
    const bool litter =
        member->zipped && (unknown || g_bytes_get_size(member->bytes) == 0 ||
                           g_regex_match_simple("(^|/)\\._", member->name, G_REGEX_RAW, 0));
    if (!*best && !litter) {
        g_set_error(best, APP_ERROR, APP_FAILED, "%s%s%s", member->zipped ? member->name : "",
                    member->zipped ? ": " : "", cause->message);
    }
}

/* Of several programs in a zip, takes the first that is wanted, or else the first. */
static void choose(GameFile *file, GPtrArray *members, const Search *search, GError **best_cause) {
    g_autofree Spectrum *trial = g_memdup2(&file->game.spectrum, sizeof *trial);
    const LoadWatcher watcher = {show_loading, (void *)search};
    bool found = false;
    int tapes = 0;
    g_ptr_array_sort(members, compare_members);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];
        const bool tape = tape_format(member->bytes);
        const bool tried = tape ? search->kinds & TAPES && !found && tapes++ < MAX_TAPES_TRIED
                                : search->kinds & SNAPSHOTS;
        g_autoptr(GError) cause = nullptr;
        Origin origin;
        const bool loaded = tried && program_load(trial, member, &watcher, &origin, &cause);
        progress_end();
        file->programs += loaded || tape;
        if (cause) {
            keep_best_cause(best_cause, cause, member);
        }
        const bool wanted = loaded && is_wanted(search, profile_recognise(trial->memory));
        if (loaded && !found && (wanted || !file->origin.format)) {
            file->game.spectrum = *trial;
            file->origin = origin;
            g_free(file->member);
            file->member = member->zipped ? g_strdup(member->name) : nullptr;
            found = wanted;
        }
    }
}

/* The bundled game's name stands for a path, unless there is such a file. */
static GPtrArray *read_members(const char *path, GError **error) {
    if (!g_str_equal(path, broomhold.name) || g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return wrappers_read(path, error);
    }
    g_autoptr(GBytes) snapshot = g_resource_lookup_data(bundled_get_resource(), "/broomhold.sna",
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
    return wrappers_open(path, snapshot, error);
}

static bool load(GameFile *file, const char *path, const Search *search, GError **error) {
    g_autoptr(GPtrArray) members = read_members(path, error);
    g_autoptr(GError) cause = nullptr;
    file->origin = (Origin){};
    file->programs = 0;
    g_clear_pointer(&file->passed_over, g_free);
    if (!members) {
        return false;
    }
    choose(file, members, search, &cause);
    if (!file->origin.format) {
        return fail(error, "%s: %s", path,
                    cause
                        ? cause->message
                        : "holds no ZX Spectrum snapshot or tape. Check that it is the right file");
    }
    g_free(file->path);
    file->path = g_strdup(path);
    game_attach(&file->game);
    file->passed_over = cause && !file->game.profile ? g_strdup(cause->message) : nullptr;
    return true;
}

static GPtrArray *users_files() {
    g_autofree char *games = games_folder();
    GPtrArray *paths = paths_in(games, G_FILE_TEST_IS_REGULAR);
    g_ptr_array_extend_and_steal(paths, paths_in(SNAPSHOTS_FOLDER, G_FILE_TEST_IS_REGULAR));
    return paths;
}

GPtrArray *game_file_candidates() {
    GPtrArray *paths = users_files();
    g_ptr_array_add(paths, g_strdup(broomhold.name));
    return paths;
}

bool game_file_user_has_any(const char *rom) {
    g_autoptr(GPtrArray) paths = users_files();
    bool found = false;
    for (guint i = 0; !found && i < paths->len; i++) {
        g_autoptr(GameFile) file = game_file_glance(paths->pdata[i], rom);
        found = file != nullptr;
    }
    return found;
}

static int compare_paths(const void *left, const void *right) {
    return sounds_known(*(char *const *)right) - sounds_known(*(char *const *)left);
}

/* By content, whatever the files are called. A fresh copy is better than someone's saved game. */
static bool find(GameFile *file, Search search, GError **error) {
    if (search.wanted == &broomhold) {
        return load(file, broomhold.name, &search, error);
    }
    g_autofree char *games = games_folder();
    g_autoptr(GPtrArray) paths = users_files();
    const char *saved_game = nullptr;
    for (search.kinds = SNAPSHOTS; search.kinds <= TAPES; search.kinds++) {
        for (guint i = 0; i < paths->len; i++) {
            const bool worth_a_try =
                search.kinds == SNAPSHOTS || !saved_game || sounds_known(paths->pdata[i]);
            if (worth_a_try && load(file, paths->pdata[i], &search, nullptr) &&
                is_wanted(&search, file->game.profile)) {
                if (file->game.mode == GAME_ON_SCREEN || search.kinds == TAPES) {
                    return true;
                }
                saved_game = saved_game ? saved_game : paths->pdata[i];
            }
        }
        g_ptr_array_sort(paths, compare_paths);
    }
    search.kinds = SNAPSHOTS;
    if (saved_game || !search.wanted) {
        return load(file, saved_game ? saved_game : broomhold.name, &search, error);
    }
    return fail(
        error,
        "no copy of %s was found. Give the path of your own snapshot or tape, or put it in %s",
        search.wanted->title, games);
}

GameFile *game_file_empty(const char *rom, GError **error) {
    g_autoptr(GameFile) file = g_new0(GameFile, 1);
    file->rom_path = rom_install(&file->game.spectrum, rom, error);
    return file->rom_path ? g_steal_pointer(&file) : nullptr;
}

GameFile *game_file_holding(const Game *game, const char *path, const char *rom_path) {
    GameFile *file = g_new(GameFile, 1);
    *file = (GameFile){*game, g_strdup(path), g_strdup(rom_path), .origin.format = "szx"};
    return file;
}

GameFile *game_file_open(const char *argument, const char *rom, const LoadWatcher *watcher,
                         GError **error) {
    g_autoptr(GameFile) file = game_file_empty(rom, error);
    if (!file) {
        return nullptr;
    }
    const Profile *named = argument ? profile_named(argument) : nullptr;
    const bool is_path = argument && (!named || g_file_test(argument, G_FILE_TEST_IS_REGULAR));
    const Search search = {is_path ? nullptr : named, watcher, SNAPSHOTS | TAPES};
    const bool opened = is_path ? load(file, argument, &search, error) : find(file, search, error);
    return opened ? g_steal_pointer(&file) : nullptr;
}

GameFile *game_file_glance(const char *path, const char *rom) {
    g_autoptr(GameFile) file = game_file_empty(rom, nullptr);
    if (file && !load(file, path, &(Search){.kinds = SNAPSHOTS}, nullptr)) {
        file->origin.tape = true;
    }
    return file && file->programs > 0 ? g_steal_pointer(&file) : nullptr;
}

GStrv game_file_remarks(const GameFile *file) {
    g_autoptr(GStrvBuilder) remarks = g_strv_builder_new();
    g_autofree char *of_origin = origin_remark(&file->origin, &file->game.spectrum);
    if (file->programs > 1) {
        g_autofree char *line = g_strdup_printf(
            "%s: holds %d programs. %s was taken, as %s%s", file->path, file->programs,
            file->member, file->game.profile ? "it is " : "none is a game that we know",
            file->game.profile ? file->game.profile->title : "");
        g_strv_builder_add(remarks, line);
    }
    const char *const others[] = {file->passed_over, of_origin};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (others[i]) {
            g_autofree char *line = g_strdup_printf("%s: %s", file->path, others[i]);
            g_strv_builder_add(remarks, line);
        }
    }
    return g_strv_builder_end(remarks);
}

char *game_file_why_flat(const GameFile *file) {
    const Profile *resembled =
        file->game.profile ? nullptr : profile_resembled(file->game.spectrum.memory);
    return resembled
               ? g_strdup_printf("holds %s, but its code has been moved or changed where the rooms "
                                 "are read from it. It plays in 2D, on the Spectrum's own screen",
                                 resembled->title)
               : nullptr;
}

bool game_file_is_known(const GameFile *file, GError **error) {
    g_autofree char *why = game_file_why_flat(file);
    return file->game.profile || fail(error, "%s: %s", file->path,
                                      why ? why
                                          : "holds no game that we know, so it has no rooms to "
                                            "read. `play` and `run` work on any 48K program");
}

/* Opens what the user means by GAME: a file, or the name of a game in the games folder. Broomhold
 * is built in, and its name serves as its path. */
#pragma once

#include "app/files/program.h"
#include "hook/game.h"

enum { MAX_TAPES_TRIED = 8 }; /* in one zip */

typedef struct {
    Game game;
    char *path, *rom_path;
    Origin origin;
    char *member;      /* its name in a zip, or nullptr */
    char *passed_over; /* why another there, which may be a game that we know, did not load */
    int programs;      /* snapshots and tapes that there were to choose from */
} GameFile;

/* With a nullptr `argument`, opens any game that it knows, and Broomhold last. `rom` and `watcher`
 * may be nullptr too. A tape's progress is also shown on a terminal. */
GameFile *game_file_open(const char *argument, const char *rom, const LoadWatcher *watcher,
                         GError **error);

/* For a list of files, which cannot wait for tapes: of one, it sets only `origin.tape`. nullptr if
 * it holds no program. */
GameFile *game_file_glance(const char *path, const char *rom);

/* A machine that has only its ROM, and no path. */
GameFile *game_file_empty(const char *rom, GError **error);

/* One that holds a copy of that game. */
GameFile *game_file_holding(const Game *game, const char *path, const char *rom_path);

void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* The paths of all the files in the places where games are kept, and then Broomhold's. */
GPtrArray *game_file_candidates();

/* Whether one of those files is a snapshot or a tape. */
bool game_file_user_has_any(const char *rom);

/* What the user should be told on opening it, a sentence to each. The caller frees them. */
GStrv game_file_remarks(const GameFile *file);

/* For one that holds a known game in a form that we cannot read, words that say so, to follow its
 * name. Otherwise nullptr. The caller frees them. */
char *game_file_why_flat(const GameFile *file);

/* Fails unless it holds a game that we can read. */
bool game_file_is_known(const GameFile *file, GError **error);

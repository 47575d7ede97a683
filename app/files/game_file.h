/* Opens what the user means by GAME: a file, or the name of a game in the games folder. */
#pragma once

#include "app/failure.h"
#include "hook/game.h"

typedef struct {
    Game game;
    char *path, *rom_path;
    const char *format;
} GameFile;

/* With a NULL `argument`, opens any game that it knows. `rom` may be NULL too. */
GameFile *game_file_open(const char *argument, const char *rom, GError **error);

/* A machine that has only its ROM, and no path. */
GameFile *game_file_empty(const char *rom, GError **error);

/* One that holds a copy of that game. */
GameFile *game_file_holding(const Game *game, const char *path, const char *rom_path);

void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* The paths of all the files in the places where games are kept. */
GPtrArray *game_file_candidates(void);

/* Fails unless it holds a game that we can read. */
bool game_file_is_known(const GameFile *file, GError **error);

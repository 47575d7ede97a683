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
void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* Fails unless it holds a game that we can read. */
bool game_file_is_known(const GameFile *file, GError **error);

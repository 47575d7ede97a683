/* From the command line to a game that is ready: what every command begins with. */
#pragma once

#include "app/files/game_file.h"
#include "app/options.h"

/* Opens GAME, refusing first any output that would overwrite an input or another output, and
 * makes its remarks. `watcher` may be nullptr. */
GameFile *open_game(const Options *options, const LoadWatcher *watcher, GError **error);

/* The same for a machine with only its ROM in it. */
GameFile *open_empty(const Options *options, GError **error);

/* Reads the user's models and textures, and finds the mistakes in them. Refuses an `output` that
 * would overwrite one. Either path may be nullptr. */
Overrides *open_assets(const char *path, const char *output, GError **error);

/* The room that --room names, from `rooms`; nullptr if the game has no such room. */
const Room *chosen_room(const GameFile *file, const GArray *rooms, int id, GError **error);

/* Starts or unpauses the game, and sends the player to `room` unless that is NOT_GIVEN. */
bool enter_room(GameFile *file, int room, GError **error);

/* Reports that the game never gets to a room, and returns false. */
bool fail_stuck(const GameFile *file, GError **error);

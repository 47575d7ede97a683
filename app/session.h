/* A known game run tick by tick from a keys file: what `trace` and `render` share. */
#pragma once

#include "app/files/game_file.h"
#include "app/options.h"
#include "app/ticker.h"

typedef struct {
    GameFile *file;
    GArray *keys;
    Ticker ticker;
} Session;

/* Opens the game and gets it to where the next sample is tick 1. */
Session *session_open(const Options *options, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

bool session_tick(Session *session, GError **error);

/* Opens GAME, refusing first any output that would overwrite an input or another output. */
GameFile *open_game(const Options *options, GError **error);

/* The room that --room names, from `rooms`; NULL if the game has no such room. */
const Room *chosen_room(const GameFile *file, const GArray *rooms, int id, GError **error);

/* Starts or unpauses the game, and sends the player to `room` unless that is NOT_GIVEN. */
bool enter_room(GameFile *file, int room, GError **error);

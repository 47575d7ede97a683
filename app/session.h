/* A known game run tick by tick from a keys file: what `trace` and `render` share. */
#pragma once

#include "app/opening.h"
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

/* A machine under observation: which game it runs, whether a room is showing, and the latest
 * scene. Nothing here writes to the machine. Assignment copies a Game. */
#pragma once

#include "emu/spectrum.h"
#include "hook/profile.h"

typedef enum {
    GAME_ON_SCREEN, /* a menu, an ending, or a program that we do not know */
    GAME_IN_ROOM,
    GAME_PAUSED,
} GameMode;

typedef enum {
    GAME_DEADLINE,
    GAME_SAMPLED, /* `scene` is new */
    GAME_BUILDS_ROOM,
    GAME_TAKES_START,
    GAME_BEGINS,
    GAME_WAITS, /* in its pause loop */
    GAME_ENDS,
    GAME_IN_MENU,
} GameEvent;

typedef struct {
    Spectrum spectrum;
    const Profile *profile; /* nullptr for a program that we do not know */
    uint64_t attached_at;   /* as spectrum_now */
    GameMode mode;
    Scene scene;
    bool has_scene; /* false outside a room, and in one until its first sample */
    bool starting;  /* from the start key to the first room */
    bool ending;    /* from game over or victory to the menu */
    bool rebuilt;   /* the game has built a room since the last sample */
    Watch watch;
} Game;

/* Call once `spectrum` is loaded. Memory alone cannot say whether a room is showing, so this runs
 * a copy to see where it gets to. */
void game_attach(Game *game);

/* Runs to the next event, and follows it. The watch in `probes` is ignored. */
GameEvent game_run(Game *game, uint64_t deadline, Probes probes);

/* In a room, runs a tick; elsewhere, to the end of the video frame. Stops early when the mode
 * changes. Returns whether there is a new scene. */
bool game_step(Game *game, Probes probes);

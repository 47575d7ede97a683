/* Steps a game at a pace, and keeps count of its ticks: what the window and `trace` share. */
#pragma once

#include "app/pace.h"
#include "hook/game.h"

typedef struct {
    uint64_t tick;     /* from 1 */
    uint64_t tstates;  /* emulated, since the file was opened */
    uint64_t shown_at; /* in T-states of play */
    bool game_over;    /* a game has ended since the tick before */
} TickStamp;

/* All that a step changes, beside the game. */
typedef struct {
    TickStamp stamp; /* of game->scene */
    Scene before;    /* the scene that game->scene is blended from */
    uint64_t length; /* how long to show the last step for, in T-states */
    bool game_ended;
} Progress;

typedef struct {
    Game *game;
    Pace pace;
    int tick_rate; /* of the steady pace */
    GArray *edges; /* the last step's sound, timed from its start */
    Progress last;
} Ticker;

/* Beside the keys of a step: the infinite lives assist is on. So rewinds and replays have it too.
 */
#define KEEP_LIVES KEY_BIT(KEY_COUNT)

Ticker ticker_new(Game *game, Pace pace);
void ticker_clear(Ticker *ticker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ticker, ticker_clear)

/* A game_step with these keys held. `display` may be nullptr. Returns whether there is a new scene.
 */
bool ticker_step(Ticker *ticker, KeySet keys, Display *display);

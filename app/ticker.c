#include "app/ticker.h"

#include "hook/pilot.h"

Ticker ticker_new(Game *game, Pace pace) {
    return (Ticker){.game = game,
                    .pace = pace,
                    .tick_rate = USUAL_TICK_RATE,
                    .edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge))};
}

void ticker_clear(Ticker *ticker) {
    g_clear_pointer(&ticker->edges, g_array_unref);
}

bool ticker_step(Ticker *ticker, KeySet keys, Display *display) {
    Game *game = ticker->game;
    const Scene before = game->scene;
    const bool in_room = game->mode == GAME_IN_ROOM;
    const uint64_t from = spectrum_now(&game->spectrum);
    g_array_set_size(ticker->edges, 0);
    game->spectrum.keys = keys & ~KEEP_LIVES;
    const bool sampled = (keys & KEEP_LIVES ? pilot_step_keeping_lives : game_step)(
        game, (Probes){.speaker = ticker->edges, .display = display});
    const uint64_t to = spectrum_now(&game->spectrum);
    ticker->last.length = pace_arrange(in_room ? ticker->pace : PACE_ORIGINAL, ticker->tick_rate,
                                       ticker->edges, from, to);
    if (sampled) {
        ticker->last.before = before;
        ticker->last.stamp =
            (TickStamp){ticker->last.stamp.tick + 1, to - game->attached_at,
                        ticker->last.stamp.shown_at + ticker->last.length, ticker->last.game_ended};
        ticker->last.game_ended = false;
    } else if (in_room && game->mode == GAME_ON_SCREEN) {
        ticker->last.game_ended = true;
    }
    return sampled;
}

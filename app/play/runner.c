#include "app/play/runner.h"

#include "app/json_forms.h"
#include "hook/pilot.h"

static const double longest_lag = 0.25;

Runner *runner_new(Game *game, Pace pace) {
    Runner *runner = g_new0(Runner, 1);
    runner->ticker = ticker_new(game, pace);
    runner->samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    runner->beeper = beeper_at_rest(game->spectrum.ula_port);
    display_paint_still(&runner->display, &game->spectrum);
    return runner;
}

void runner_free(Runner *runner) {
    g_array_unref(runner->samples);
    ticker_clear(&runner->ticker);
    g_free(runner);
}

static void step(Runner *runner) {
    Ticker *ticker = &runner->ticker;
    const Game *game = ticker->game;
    const bool in_room = game->mode == GAME_IN_ROOM;
    const uint32_t reads = game->spectrum.keyboard_reads;
    const bool sampled = ticker_step(ticker, keyboard_keys(&runner->keyboard, game),
                                     in_room ? NULL : &runner->display);
    const double seconds = (double)ticker->length / TSTATES_PER_SECOND;
    keyboard_stepped(&runner->keyboard, game->spectrum.keyboard_reads != reads);
    beeper_play(&runner->beeper, ticker->edges, 0, ticker->length, runner->samples);
    runner->display_is_stale = sampled;
    if (sampled) {
        runner->tick_began = runner->step_ends;
        runner->tick_length = seconds;
        if (runner->trace) {
            json_write_tick(runner->trace, &game->scene, ticker->stamp);
        }
    } else if (in_room) {
        display_paint_still(&runner->display, &game->spectrum);
    }
    runner->step_ends += seconds;
}

int runner_advance(Runner *runner, double now) {
    g_array_set_size(runner->samples, 0);
    if (now - runner->step_ends > longest_lag) {
        runner->step_ends = now;
    }
    int steps = 0;
    for (; runner->step_ends <= now; steps++) {
        step(runner);
    }
    return steps;
}

float runner_blend(const Runner *runner, double now) {
    const double since = now - runner->tick_began;
    return since < runner->tick_length ? (float)(since / runner->tick_length) : 1;
}

const Display *runner_screen(Runner *runner) {
    if (runner->display_is_stale) {
        pilot_paint_tick(runner->ticker.game, &runner->display);
        runner->display_is_stale = false;
    }
    return &runner->display;
}

#include "app/play/runner.h"

#include "app/json_forms.h"
#include "hook/pilot.h"

static const double longest_lag = 0.25;

Runner *runner_new(Game *game, Pace pace, double now) {
    Runner *runner = g_new0(Runner, 1);
    runner->game = game;
    runner->pace = pace;
    runner->samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    runner->edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    runner->beeper = beeper_at_rest(game->spectrum.ula_port);
    runner->step_ends = now;
    runner->opened_at = spectrum_now(&game->spectrum);
    display_paint_still(&runner->display, &game->spectrum);
    return runner;
}

void runner_free(Runner *runner) {
    g_array_unref(runner->samples);
    g_array_unref(runner->edges);
    g_free(runner);
}

static void begin_tick(Runner *runner, const Scene *before, uint64_t tstates) {
    const Game *game = runner->game;
    runner->before = *before;
    runner->tick_began = runner->step_ends;
    runner->tick_length = (double)tstates / TSTATES_PER_SECOND;
    runner->shown_at += tstates;
    runner->ticks++;
    if (runner->trace) {
        json_write_tick(runner->trace, &game->scene,
                        (TickStamp){runner->ticks,
                                    spectrum_now(&game->spectrum) - runner->opened_at,
                                    runner->shown_at, runner->game_ended});
    }
    runner->game_ended = false;
}

static void step(Runner *runner) {
    Game *game = runner->game;
    const Scene before = game->scene;
    const bool in_room = game->mode == GAME_IN_ROOM;
    const uint32_t reads = game->spectrum.keyboard_reads;
    game->spectrum.keys = keyboard_keys(&runner->keyboard, game);
    const PacedStep paced =
        pace_step(runner->pace, game,
                  (Probes){.speaker = runner->edges, .display = in_room ? NULL : &runner->display});
    keyboard_stepped(&runner->keyboard, game->spectrum.keyboard_reads != reads);
    beeper_play(&runner->beeper, runner->edges, 0, paced.tstates, runner->samples);
    runner->display_is_stale = paced.sampled;
    if (paced.sampled) {
        begin_tick(runner, &before, paced.tstates);
    } else if (in_room) {
        display_paint_still(&runner->display, &game->spectrum);
        runner->game_ended = game->mode == GAME_ON_SCREEN;
    }
    runner->step_ends += (double)paced.tstates / TSTATES_PER_SECOND;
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
        pilot_paint_tick(runner->game, &runner->display);
        runner->display_is_stale = false;
    }
    return &runner->display;
}

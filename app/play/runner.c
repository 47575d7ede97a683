#include "app/play/runner.h"

#include "app/json_forms.h"
#include "hook/pilot.h"

Runner *runner_new(Game *game, Pace pace) {
    Runner *runner = g_new0(Runner, 1);
    runner->ticker = ticker_new(game, pace);
    runner->history = history_new(&runner->ticker);
    runner->samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    runner->beeper = beeper_at_rest(game->spectrum.ula_port);
    runner->display_is_stale = true;
    return runner;
}

void runner_free(Runner *runner) {
    runner_stop_watching(runner);
    history_free(runner->history);
    g_array_unref(runner->samples);
    ticker_clear(&runner->ticker);
    g_free(runner);
}

void runner_stop_watching(Runner *runner) {
    g_clear_pointer(&runner->script, g_array_unref);
}

static KeySet next_keys(Runner *runner) {
    const uint64_t watched = history_position(runner->history) - runner->script_start;
    if (runner->script && watched < runner->script->len) {
        return g_array_index(runner->script, KeySet, watched);
    }
    return helm_keys(&runner->helm, runner->ticker.game) | (runner->keep_lives ? KEEP_LIVES : 0);
}

static double seconds_of(const Ticker *ticker) {
    return (double)ticker->last.length / TSTATES_PER_SECOND;
}

static void step(Runner *runner) {
    Ticker *ticker = &runner->ticker;
    const Game *game = ticker->game;
    const bool in_room = game->mode == GAME_IN_ROOM;
    const uint32_t reads = game->spectrum.keyboard_reads;
    const KeySet keys = next_keys(runner);
    const bool sampled = ticker_step(ticker, keys, in_room ? nullptr : &runner->display);
    history_add(runner->history, ticker, keys);
    keyboard_stepped(&runner->helm.keyboard, game->spectrum.keyboard_reads != reads);
    beeper_play(&runner->beeper, ticker->edges, 0, ticker->last.length, runner->samples);
    runner->display_is_stale = sampled || in_room;
    if (sampled && runner->trace) {
        json_write_tick(runner->trace, &game->scene, ticker->last.stamp);
    }
    runner->step_began += runner->step_length;
    runner->step_length = seconds_of(ticker);
}

static bool script_has_ended(const Runner *runner) {
    return runner->script &&
           history_position(runner->history) - runner->script_start >= runner->script->len;
}

int runner_advance(Runner *runner, double seconds) {
    g_array_set_size(runner->samples, 0);
    runner->now += seconds;
    int steps = 0;
    for (; runner_seconds_to_step(runner) <= 0; steps++) {
        if (script_has_ended(runner)) {
            runner_stop_watching(runner);
            runner->now = runner->step_began + runner->step_length;
            break;
        }
        step(runner);
    }
    return steps;
}

static float step_share(const Runner *runner) {
    const double since = runner->now - runner->step_began;
    return since < runner->step_length ? (float)(since / runner->step_length) : 1;
}

/* The step from the very first position is kept, since a game that has just been opened has no
 * scene to show. */
static uint64_t earliest_position(const Runner *runner) {
    return MIN((runner->script ? runner->script_start : history_first(runner->history)) + 1,
               history_position(runner->history));
}

void runner_step_once(Runner *runner, int way) {
    const uint64_t position = history_position(runner->history);
    if (way < 0 ? position > earliest_position(runner)
                : way > 0 && position < history_last(runner->history)) {
        history_seek(runner->history, &runner->ticker, way < 0 ? position - 1 : position + 1);
        runner->display_is_stale = true;
    } else if (way > 0 && !script_has_ended(runner)) {
        step(runner);
    }
    runner->step_length = seconds_of(&runner->ticker);
    runner->step_began = runner->now - runner->step_length;
}

bool runner_rewind(Runner *runner, double steps) {
    const uint64_t position = history_position(runner->history);
    const uint64_t floor_position = earliest_position(runner);
    const double wanted = (double)position - 1 + step_share(runner) - steps;
    const double at =
        fmax(wanted, (double)MAX(floor_position, history_first(runner->history)) - 1e-3);
    const uint64_t landing = MIN((uint64_t)ceil(at), position);
    if (landing != position) {
        history_seek(runner->history, &runner->ticker, landing);
        runner->display_is_stale = true;
    }
    runner->step_length = seconds_of(&runner->ticker);
    runner->step_began = runner->now - (1 - ((double)landing - at)) * runner->step_length;
    return wanted >= at;
}

/* Runs a step at once, so that there is something to show even while paused. */
static void begin_afresh(Runner *runner) {
    runner->step_began = runner->now;
    runner->step_length = 0;
    if (!script_has_ended(runner)) {
        step(runner);
    }
}

static void jump(Runner *runner, const Game *game) {
    runner_stop_watching(runner);
    helm_release(&runner->helm);
    *runner->ticker.game = *game;
    runner->ticker.game->has_scene = false; /* so that nothing is blended across the jump */
    runner->display.cells_painted = 0;
    history_add_jump(runner->history, &runner->ticker);
}

void runner_jump(Runner *runner, const Game *game) {
    jump(runner, game);
    begin_afresh(runner);
}

void runner_watch(Runner *runner, const Replay *replay) {
    jump(runner, &replay->start);
    runner->script = g_array_ref(replay->keys);
    runner->script_start = history_position(runner->history);
    begin_afresh(runner);
}

float runner_blend(const Runner *runner) {
    return runner->ticker.game->mode == GAME_IN_ROOM ? step_share(runner) : 1;
}

double runner_seconds_to_step(const Runner *runner) {
    return runner->step_began + runner->step_length - runner->now;
}

const Display *runner_screen(Runner *runner) {
    const Game *game = runner->ticker.game;
    if (runner->display_is_stale) {
        if (game->has_scene && game->mode == GAME_IN_ROOM) {
            pilot_paint_tick(game, &runner->display);
        } else {
            display_paint_still(&runner->display, &game->spectrum);
        }
        runner->display_is_stale = false;
    }
    return &runner->display;
}

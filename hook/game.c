#include "hook/game.h"

#include "hook/scene_reader.h"

#include <string.h>

/* The longest ticks, which play the cauldron's effects, take under half of this. A game that goes
 * longer without a sample has crashed, or was never in a room. */
static const uint64_t longest_tick = (uint64_t)5 * TSTATES_PER_SECOND;

static void set_watch(Watch *watch, const Profile *profile) {
    watch->at[profile->pc.sample] = GAME_SAMPLED;
    watch->at[profile->pc.build_room] = GAME_BUILDS_ROOM;
    watch->at[profile->pc.start_taken] = GAME_TAKES_START;
    watch->at[profile->pc.new_game] = GAME_BEGINS;
    watch->at[profile->pc.pausing] = GAME_WAITS;
    watch->at[profile->pc.paused] = GAME_WAITS;
    watch->at[profile->pc.menu] = GAME_IN_MENU;
    watch->at[profile->pc.ending] = GAME_ENDS;
    watch->at[profile->pc.won] = GAME_SAMPLED;
    watch->at[profile->pc.victory] = GAME_ENDS;
    watch->at[0] = 0; /* stands for any that the game lacks */
}

/* A closing scene may be played by the loop that plays the rooms. */
static bool is_flat(const Game *game) {
    return game->profile->at.flat && game->spectrum.memory[game->profile->at.flat];
}

static void sample(Game *game) {
    const Scene before = game->scene;
    scene_read(&game->scene, game->profile, game->spectrum.memory,
               game->has_scene ? &before : nullptr, game->rebuilt);
    game->has_scene = true;
    game->starting = false;
    game->rebuilt = false;
}

static void leave_room(Game *game) {
    game->mode = GAME_ON_SCREEN;
    game->has_scene = false;
}

static bool interrupt_is_next(const Spectrum *spectrum) {
    return spectrum->frame_tstate < INTERRUPT_TSTATES && spectrum->cpu.iff1 &&
           !spectrum->cpu.defer_interrupt;
}

/* An interrupt that comes just at a watched address returns to it. Only that second arrival counts,
 * or one tick would be taken for two. */
static GameEvent next_event(Game *game, uint64_t deadline, Probes probes) {
    probes.watch = &game->watch;
    GameEvent event;
    do {
        event = spectrum_run(&game->spectrum, deadline, probes);
    } while (event != GAME_DEADLINE && interrupt_is_next(&game->spectrum));
    return event;
}

GameEvent game_run(Game *game, uint64_t deadline, Probes probes) {
    GameEvent event = next_event(game, deadline, probes);
    if ((event == GAME_SAMPLED || event == GAME_WAITS) && is_flat(game)) {
        event = GAME_ENDS;
    }
    switch (event) {
    case GAME_SAMPLED:
        game->mode = GAME_IN_ROOM;
        sample(game);
        break;
    case GAME_WAITS:
        game->mode = GAME_PAUSED;
        if (!game->has_scene) {
            sample(game); /* the pause comes straight after the update, so the table is whole */
        }
        break;
    case GAME_BUILDS_ROOM: game->rebuilt = true; break;
    case GAME_TAKES_START:
    case GAME_BEGINS:
    case GAME_ENDS:
    case GAME_IN_MENU:
        leave_room(game);
        game->starting = event == GAME_TAKES_START || event == GAME_BEGINS;
        game->ending = event == GAME_ENDS;
        break;
    case GAME_DEADLINE: break;
    }
    return event;
}

bool game_step(Game *game, Probes probes) {
    const GameMode mode = game->mode;
    const uint64_t deadline = mode == GAME_IN_ROOM ? spectrum_now(&game->spectrum) + longest_tick
                                                   : spectrum_frame_end(&game->spectrum);
    GameEvent event;
    do {
        event = game_run(game, deadline, probes);
    } while (event != GAME_SAMPLED && event != GAME_DEADLINE && game->mode == mode);
    if (event == GAME_DEADLINE && mode == GAME_IN_ROOM) {
        leave_room(game);
    }
    return event == GAME_SAMPLED;
}

void game_attach(Game *game) {
    memset(&game->watch, 0, sizeof game->watch);
    game->profile = profile_recognise(game->spectrum.memory);
    game->attached_at = spectrum_now(&game->spectrum);
    game->starting = game->ending = game->rebuilt = false;
    leave_room(game);
    if (!game->profile) {
        return;
    }
    set_watch(&game->watch, game->profile);

    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    copy->mode = GAME_IN_ROOM;
    copy->spectrum.keys = 0;
    game_step(copy, (Probes){});
    game->mode = copy->mode;
}

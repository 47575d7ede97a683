#include "hook/pilot.h"

#include "emu/display.h"

#include <stdlib.h>

enum {
    /* The menu's tune reads keys only between notes, and the score screen waits for none to be
     * held, so the start key goes down and up. */
    START_HOLD_FRAMES = 12,
    START_CYCLE_FRAMES = 16,
    ANSWER_CYCLE_FRAMES = 50,
    PATIENCE_FRAMES = 50 * 90,
    QUESTIONING_FRAMES = 50 * 10,
    PATIENCE_TICKS = 1000,
    PAUSE_TAP_TSTATES = 1000,
    DOORWAY_REACH = 12,
};

static uint64_t patience(const Spectrum *spectrum) {
    return spectrum_now(spectrum) + (uint64_t)PATIENCE_FRAMES * TSTATES_PER_FRAME;
}

static bool run_until(Game *game, GameEvent wanted, uint64_t deadline) {
    GameEvent event;
    do {
        event = game_run(game, deadline, (Probes){});
    } while (event != wanted && event != GAME_DEADLINE);
    return event == wanted;
}

KeySet pilot_start_keys(const Game *game, uint64_t frame) {
    return frame % START_CYCLE_FRAMES < START_HOLD_FRAMES ? KEY_BIT(game->profile->start_key) : 0;
}

KeySet pilot_answer_keys(uint64_t frame) {
    static const Key answers[] = {KEY_N, KEY_ENTER, KEY_1};
    return frame % ANSWER_CYCLE_FRAMES < START_HOLD_FRAMES
               ? KEY_BIT(answers[frame / ANSWER_CYCLE_FRAMES % G_N_ELEMENTS(answers)])
               : 0;
}

static bool begin_game(Game *game) {
    Spectrum *spectrum = &game->spectrum;
    bool begun = false;
    for (int frame = 0; frame < PATIENCE_FRAMES && !begun; frame++) {
        /* If the start key has long done nothing, something else is being asked. */
        const bool asked = frame >= PATIENCE_FRAMES / 2 && frame / QUESTIONING_FRAMES % 2;
        spectrum->keys =
            asked ? pilot_answer_keys((uint64_t)frame) : pilot_start_keys(game, (uint64_t)frame);
        begun = run_until(game, GAME_BEGINS, spectrum_frame_end(spectrum));
    }
    spectrum->keys = 0;
    return begun;
}

static bool unpause(Game *game) {
    Spectrum *spectrum = &game->spectrum;
    const uint64_t deadline = patience(spectrum);
    spectrum->keys = 0;
    /* An interrupt could use up the whole tap. */
    while (spectrum->cpu.pc != game->profile->pc.paused ||
           (spectrum->cpu.iff1 &&
            spectrum_frame_end(spectrum) <= spectrum_now(spectrum) + PAUSE_TAP_TSTATES)) {
        if (!run_until(game, GAME_WAITS, deadline)) {
            return false;
        }
    }
    spectrum->keys = KEY_BIT(game->profile->pause_key);
    spectrum_run(spectrum, spectrum_now(spectrum) + PAUSE_TAP_TSTATES, (Probes){});
    spectrum->keys = 0;
    return true;
}

bool pilot_start(Game *game) {
    if (game->mode == GAME_IN_ROOM) {
        return true;
    }
    if (!(game->mode == GAME_PAUSED ? unpause(game) : begin_game(game))) {
        return false;
    }
    game->mode = GAME_IN_ROOM;
    return true;
}

/* A portcullis or a ledge makes a door a poor place to wait. */
static bool door_is_clear(const Room *room, const Door *door) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (object->graphic && object->role != ROLE_WALL && object->role != ROLE_ARCH &&
            abs(object->position[0] - door->centre[0]) < DOORWAY_REACH &&
            abs(object->position[1] - door->centre[1]) < DOORWAY_REACH) {
            return false;
        }
    }
    return true;
}

/* The far doors come first: from there the player faces the camera. */
static Compass best_door(const Room *room) {
    static const Compass order[COMPASS_POINTS] = {WEST, NORTH, EAST, SOUTH};
    Compass best = WEST;
    int best_score = 0;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Door door = room_door(room, order[i]);
        const int score = door.present ? 1 + door_is_clear(room, &door) : 0;
        if (score > best_score) {
            best = order[i];
            best_score = score;
        }
    }
    return best;
}

static bool reach_quiet_sample(Game *game) {
    for (int tick = 0; tick < PATIENCE_TICKS && pilot_start(game); tick++) {
        game->spectrum.keys = 0;
        if (game_step(game, (Probes){}) && game->spectrum.cpu.pc == game->profile->pc.sample &&
            !profile_is_busy(game->profile, game->spectrum.memory)) {
            return true;
        }
    }
    return false;
}

bool pilot_send_to_room(Game *game, const Room *room) {
    if (!reach_quiet_sample(game)) {
        return false;
    }
    const Profile *profile = game->profile;
    uint8_t *memory = game->spectrum.memory;
    profile->send_player(memory, room, best_door(room));
    if (!profile->at.lives) {
        return run_until(game, GAME_BUILDS_ROOM, patience(&game->spectrum));
    }

    /* The game takes a life on finding the player gone, unless a cheat stops it. */
    const uint8_t lives = memory[profile->at.lives];
    memory[profile->at.lives] = 1;
    const bool sent = run_until(game, GAME_BUILDS_ROOM, patience(&game->spectrum));
    memory[profile->at.lives] = lives;
    return sent;
}

bool pilot_step_keeping_lives(Game *game, Probes probes) {
    if (game->mode != GAME_IN_ROOM || !game->profile->at.lives) {
        return game_step(game, probes);
    }
    uint8_t *lives = &game->spectrum.memory[game->profile->at.lives];
    const uint8_t before = *lives;
    const uint8_t lent = before == 0;
    *lives += lent;
    const bool sampled = game_step(game, probes);
    if (sampled) {
        *lives = MAX(*lives - lent, before);
        game->profile->read_status(game->spectrum.memory, &game->scene.status);
    }
    return sampled;
}

void pilot_paint_tick(const Game *game, Display *display) {
    g_autofree Watch *watch = g_new0(Watch, 1);
    g_autofree Spectrum *copy = g_memdup2(&game->spectrum, sizeof *copy);
    watch->at[game->profile->pc.drawn] = 1;
    copy->keys = 0;
    spectrum_run(copy, patience(copy), (Probes){.watch = watch});
    display_paint_still(display, copy);
}

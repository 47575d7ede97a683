/* The time from a key to the picture's answer, in emulated play with a made-up clock, beside the
 * same on the Spectrum. There the player is taken to press the game's own keys without fault. */
#include "app/play/runner.h"
#include "tests/bench/bench.h"

#include <string.h>

enum { TRIALS = 24 };

static const double longest_wait = 1; /* something is in his way */
static const double refresh_seconds = 1.0 / 60;

typedef struct {
    const char *name;
    int quarters;
    bool until_step; /* otherwise, turning is answer enough */
} Case;

static const SceneObject *player_of(const Game *game) {
    return &game->scene.room.objects[SCENE_PLAYER_SLOT];
}

static bool has_answered(const Game *game, const SceneObject *before, const Case *test) {
    return memcmp(player_of(game)->position, before->position, 2) != 0 ||
           (!test->until_step && player_of(game)->facing != before->facing);
}

/* To the end of the first frame that shows any of it. */
static double ours(const Game *start, const Case *test, double phase) {
    g_autofree Game *game = g_memdup2(start, sizeof *start);
    Runner *runner = runner_new(game, PACE_STEADY);
    runner->helm.view = view_default(CAMERA_TOP);
    runner_advance(runner, phase);
    const SceneObject before = *player_of(game);
    helm_act(&runner->helm, game,
             (Action)((NORTH + 8 - before.facing - test->quarters) % COMPASS_POINTS), true);
    while (!has_answered(game, &before, test) && runner->helm.now < longest_wait) {
        runner->helm.now += refresh_seconds;
        runner_advance(runner, refresh_seconds);
    }
    const double delay = runner->helm.now + refresh_seconds;
    runner_free(runner);
    return delay;
}

/* To when the game has copied that tick to the screen. */
static double original(const Game *start, const Case *test, double phase) {
    enum { PICTURE_COMPLETE = 0xB021 };
    g_autofree Game *game = g_memdup2(start, sizeof *start);
    g_autofree Watch *watch = g_new0(Watch, 1);
    Spectrum *spectrum = &game->spectrum;
    const uint64_t pressed = spectrum_now(spectrum) + (uint64_t)(phase * TSTATES_PER_SECOND);
    while (game_run(game, pressed, (Probes){}) != GAME_DEADLINE) {
    }
    const SceneObject before = *player_of(game);
    for (int tick = 0; !has_answered(game, &before, test) && tick < 16 * longest_wait; tick++) {
        const int left =
            (4 + test->quarters - ((int)player_of(game)->facing - (int)before.facing)) % 4;
        const bool turns_now = knight_lore.read_footing(spectrum->memory).can_turn;
        spectrum->keys = (left ? KEY_BIT(KEY_Z) : 0) |
                         (left == 0 || (left == 1 && turns_now) ? KEY_BIT(KEY_A) : 0);
        game_step(game, (Probes){});
    }
    watch->at[PICTURE_COMPLETE] = 1;
    spectrum_run(spectrum, spectrum_now(spectrum) + TSTATES_PER_SECOND, (Probes){.watch = watch});
    return (double)(spectrum_now(spectrum) - pressed) / TSTATES_PER_SECOND;
}

int main() {
    static const int rooms[] = {0x44, 0x0B, 0x0F, 0x4F,
                                0x6F, 0x74, 0x7A, 0xD0}; /* with clear floor by the door */
    static const Case cases[] = {{"walking on", 0, true},
                                 {"a quarter turn", 1, false},
                                 {"a quarter turn from standing, to the first step", 1, true},
                                 {"reversing, to the first step", 2, true}};
    enum { SAMPLES = G_N_ELEMENTS(rooms) * TRIALS };
    double delays[G_N_ELEMENTS(cases)][2][SAMPLES];
    for (size_t r = 0; r < G_N_ELEMENTS(rooms); r++) {
        g_autoptr(GameFile) file = bench_open(&knight_lore);
        if (!file || !enter_room(file, rooms[r], nullptr)) {
            return MESON_SKIP;
        }
        Game *game = &file->game;
        for (int tick = 0; tick < 30; tick++) {
            game->spectrum.keys =
                tick >= 18 && tick < 25 ? KEY_BIT(KEY_A) : 0; /* clear of the door */
            game_step(game, (Probes){});
        }
        for (size_t i = 0; i < G_N_ELEMENTS(cases) * TRIALS; i++) {
            const double phase = 0.25 * (double)(i % TRIALS + 1) / (TRIALS + 1);
            delays[i / TRIALS][0][r * TRIALS + i % TRIALS] =
                1e3 * ours(game, &cases[i / TRIALS], phase);
            delays[i / TRIALS][1][r * TRIALS + i % TRIALS] =
                1e3 * original(game, &cases[i / TRIALS], phase);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        printf("%-48s ours: median %3.0f ms, worst %3.0f; the original: median %3.0f ms, worst "
               "%3.0f\n",
               cases[i].name, percentile(delays[i][0], SAMPLES, 50),
               percentile(delays[i][0], SAMPLES, 100), percentile(delays[i][1], SAMPLES, 50),
               percentile(delays[i][1], SAMPLES, 100));
    }
    return 0;
}

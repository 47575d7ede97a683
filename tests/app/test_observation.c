/* Watching a game must not change it, and whatever its memory holds must not hurt us. */
#include "app/headless.h"
#include "app/picture.h"
#include "app/ticker.h"
#include "hook/rooms.h"
#include "hook/scene_reader.h"
#include "render3d/gl/objects.h"
#include "tests/support/inputs.h"
#include "tests/support/registers.h"

#include <criterion/criterion.h>

enum { WIDTH = 96, HEIGHT = 64 };

static void draw(Picture *picture, const Game *game, const Scene *before, int variety) {
    const Frame frame = {.before = before,
                         .now = &game->scene,
                         .blend = 0.5F,
                         .seconds = variety,
                         .view = view_default(variety % CAMERA_CASTLE),
                         .quality = QUALITY_FAST,
                         .width = WIDTH,
                         .height = HEIGHT,
                         .classic = variety % 7 == 0};
    picture_draw_room(picture, game, &frame, true);
    cr_assert_eq(glGetError(), GL_NO_ERROR);
}

/* The bare machine has no watch, speaker or display. It gets the same keys at the same T-states. */
Test(observation, leaves_ram_as_it_would_have_been) {
    g_autofree Game *game = start_real_game();
    g_autofree Spectrum *bare = g_memdup2(&game->spectrum, sizeof *bare);
    g_autoptr(Headless) context = headless_new(WIDTH, HEIGHT, nullptr);
    cr_assert_not_null(context);
    g_auto(Picture) picture = {};
    g_autofree Display *display = g_new0(Display, 1);
    g_auto(Ticker) ticker = ticker_new(game, PACE_STEADY);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int cuts = 0;
    for (int ticks = 0; ticks < 4000;) {
        const KeySet start = game->spectrum.frames % 16 < 12 ? KEY_BIT(KEY_0) : 0;
        bare->keys = game->has_scene ? random_play_keys(random) : start;
        if (ticker_step(&ticker, bare->keys, display)) {
            draw(&picture, game, &ticker.last.before, ticks++);
            cuts += game->scene.cut;
        }
        spectrum_run(bare, spectrum_now(&game->spectrum), (Probes){});
        cr_assert_arr_eq(bare->memory, game->spectrum.memory, MEMORY_SIZE, "at tick %d", ticks);
    }
    expect_same_machine(bare, &game->spectrum);
    cr_expect_gt(cuts, 10, "the player went through doors, and died");
}

Test(observation, of_random_memory_stays_in_bounds) {
    g_autoptr(Headless) context = headless_new(WIDTH, HEIGHT, nullptr);
    cr_assert_not_null(context);
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autofree Game *game = g_new0(Game, 1);
    game->profile = &knight_lore;
    for (int trial = 0; trial < 10; trial++) {
        for (int address = 0; address < MEMORY_SIZE; address++) {
            game->spectrum.memory[address] = trial < 2 ? 255U * trial : g_rand_int(random);
        }
        g_autoptr(GArray) rooms = rooms_decode(&knight_lore, game->spectrum.memory);
        cr_expect(trial != 0 || rooms->len == 0, "an empty table has no rooms");
        const Scene before = game->scene;
        scene_read(&game->scene, &knight_lore, game->spectrum.memory, trial ? &before : nullptr,
                   false);
        g_auto(Picture) picture = {};
        draw(&picture, game, &before, trial);
    }
}

/* From nothing to the first 3D picture of a mid-game save, against making an OpenGL context and
 * drawing the baseline's quad. Each is this program, run again, at 1280x720. */
#include "app/bench/quad.h"
#include "app/files/output.h"
#include "app/headless.h"
#include "app/play/loop.h"
#include "emu/formats/snapshot.h"
#include "tests/bench/bench.h"

#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 720, ROUNDS = 9 };

/* It leaves at once, since only the way in is to be timed. */
[[noreturn]] static void draw_once(const char *save, const char *rom) {
    GameFile *file = save ? game_file_open(save, rom, nullptr, nullptr) : nullptr;
    if ((save && !file) || !headless_new(WIDTH, HEIGHT, nullptr)) {
        _exit(EXIT_FAILURE);
    }
    if (!file) {
        const Quad quad = quad_new();
        quad_time(&quad, WIDTH, HEIGHT);
        _exit(EXIT_SUCCESS);
    }
    Play *play =
        play_new(file, &(Options){.room = NOT_GIVEN, .pitch = NAN}, nullptr, nullptr, nullptr);
    menu_close(&play->menu);
    play_advance(play, 0);
    play_draw(play, WIDTH, HEIGHT);
    glFinish();
    _exit(play_game(play)->has_scene ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool report(const GameFile *file, bool busy) {
    g_autofree char *folder = bench_scratch();
    g_autofree char *save = g_build_filename(folder, "save.szx", nullptr);
    g_autofree char *own = bench_own_path();
    g_autofree Game *game = g_new(Game, 1);
    const Tour tour = tour_plan(&file->game, busy);
    g_autoptr(GBytes) bytes = tour_enter(&tour, 0, game) ? snapshot_save(&game->spectrum) : nullptr;
    const bool saved = bytes && output_bytes(save, bytes, nullptr);
    const double quad = bench_run_median(folder, (const char *[]){own, "quad", nullptr}, ROUNDS);
    const double ours =
        bench_run_median(folder, (const char *[]){own, save, file->rom_path, nullptr}, ROUNDS);
    printf("%-11s %-5s %4.0f ms; a context and the quad %4.0f ms: %.2f x\n",
           file->game.profile->name, busy ? "busy" : "quiet", 1e3 * ours, 1e3 * quad, ours / quad);
    bench_remove(folder);
    return saved && !isnan(ours / quad);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        draw_once(argc > 2 ? argv[1] : nullptr, argv[2]);
    }
    for (const Profile *const *profile = profiles; *profile; profile++) {
        g_autoptr(GameFile) file = bench_open(*profile);
        if (file && !(report(file, false) && report(file, true))) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

/* Whole commands by the wall clock, beside the least that any can take: opening the game. */
#include "tests/bench/bench.h"

enum { ROUNDS = 3 };

static double time_of(const char *folder, const char *arguments) {
    g_autofree char *line =
        g_strdup_printf("'%s/filmation' %s > /dev/null", BUILD_FOLDER, arguments);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double began = seconds_on(CLOCK_MONOTONIC);
        int status = 0;
        if (!g_spawn_sync(folder, (char *[]){"/bin/sh", "-c", line, nullptr}, nullptr, 0, nullptr,
                          nullptr, nullptr, nullptr, &status, nullptr) ||
            status != 0) {
            exit(EXIT_FAILURE);
        }
        times[round] = seconds_on(CLOCK_MONOTONIC) - began;
    }
    return percentile(times, ROUNDS, 50);
}

int main() {
    static const struct {
        const char *arguments;
        int ticks;
    } commands[] = {
        {"rooms knight-lore", 0},
        {"rooms knight-lore --format json", 0},
        {"trace knight-lore --ticks 10000", 10000},
        {"trace knight-lore --ticks 10000 --room 8C", 10000},
        {"sprites knight-lore -o sprites", 0},
        {"map knight-lore -o map.png", 0},
        {"map knight-lore -o map.html", 0},
        {"export knight-lore -o castle.glb", 0},
        {"export knight-lore -o castle.world", 0},
        {"import castle.world --into knight-lore -o castle.szx 2> /dev/null", 0},
    };
    game_file_free(open_in_room(NOT_GIVEN));
    g_autofree char *folder = g_dir_make_tmp("filmation-bench-XXXXXX", nullptr);
    const double baseline = time_of(folder, "run knight-lore --frames 0");
    printf("%8.0f ms  to open the game\n", 1000 * baseline);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const double seconds = time_of(folder, commands[i].arguments);
        printf("%8.0f ms  %6.1f x  %s", 1000 * seconds, seconds / baseline, commands[i].arguments);
        commands[i].ticks ? printf(": %.0f ticks a second\n", commands[i].ticks / seconds)
                          : puts("");
    }
    g_spawn_sync(nullptr, (char *[]){"rm", "-rf", folder, nullptr}, nullptr, G_SPAWN_SEARCH_PATH,
                 nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    return 0;
}

/* Whole commands by the wall clock, beside the least that any can take: opening the game. Those
 * that have a size are run at the usual one and at ten times that. */
#include "tests/bench/bench.h"

enum { ROUNDS = 3 };

static const char program[] = BUILD_FOLDER "/filmation";

/* $G is the game, and $BUSY its busiest room. */
static const char *const lines[] = {
    "run \"$G\" --frames 0",
    "info \"$G\"",
    "run \"$G\" --frames 1500",
    "run \"$G\" --frames 15000",
    "rooms \"$G\"",
    "rooms \"$G\" --format json",
    "trace \"$G\" --room $BUSY --ticks 1000",
    "trace \"$G\" --room $BUSY --ticks 10000",
    "render \"$G\" --room $BUSY -o room.png --quality fast",
    "render \"$G\" --room $BUSY -o room.png --quality fast --size 4048x2277",
    "render \"$G\" --room $BUSY -o room.png",
    "sprites \"$G\" -o sprites",
    "models \"$G\"",
    "map \"$G\" -o map.png",
    "map \"$G\" -o map.html",
    "export \"$G\" --room $BUSY -o room.glb",
    "export \"$G\" -o all.glb",
    "export \"$G\" -o all.world",
    "import all.world --into \"$G\" -o all.szx",
};

static void report(const GameFile *file) {
    g_autofree char *folder = bench_scratch();
    g_autofree char *busy = g_strdup_printf("%02X", tour_plan(&file->game, true).rooms[0].id);
    g_setenv("G", file->path, TRUE);
    g_setenv("ROM", file->rom_path, TRUE);
    g_setenv("BUSY", busy, TRUE);
    printf("%s\n", file->game.profile->title);
    double baseline = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line =
            g_strdup_printf("exec \"$0\" %s --rom \"$ROM\" > /dev/null 2>&1", lines[i]);
        const double seconds =
            bench_run_median(folder, (const char *[]){"sh", "-c", line, program, nullptr}, ROUNDS);
        baseline = i == 0 ? seconds : baseline;
        isnan(seconds)
            ? printf("%21s  %s\n", "refused", lines[i])
            : printf("%8.0f ms  %6.1f x  %s\n", 1000 * seconds, seconds / baseline, lines[i]);
    }
    bench_remove(folder);
}

int main() {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        g_autoptr(GameFile) file = bench_open(*profile);
        if (file) {
            report(file);
        }
    }
    return EXIT_SUCCESS;
}

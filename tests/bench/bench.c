#include "tests/bench/bench.h"

GameFile *bench_open(const Profile *profile) {
    g_autoptr(GError) error = nullptr;
    g_autoptr(GameFile) file = game_file_open(profile->name, nullptr, nullptr, &error);
    if (!file || !enter_room(file, NOT_GIVEN, &error)) {
        printf("%s is skipped: %s\n", profile->title, error->message);
        return nullptr;
    }
    return g_steal_pointer(&file);
}

char *bench_scratch() {
    char *folder = g_dir_make_tmp("filmation-bench-XXXXXX", nullptr);
    g_assert_nonnull(folder);
    return folder;
}

void bench_remove(const char *folder) {
    bench_run("/", (const char *[]){"rm", "-rf", folder, nullptr});
}

double bench_run(const char *folder, const char *const *arguments) {
    g_auto(GStrv) environment =
        g_environ_setenv(g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", folder, TRUE),
                         "XDG_CONFIG_HOME", folder, TRUE);
    fflush(stdout);
    int status = 0;
    const double began = seconds_on(CLOCK_MONOTONIC);
    const bool ran = g_spawn_sync(folder, (char **)arguments, environment, G_SPAWN_SEARCH_PATH,
                                  nullptr, nullptr, nullptr, nullptr, &status, nullptr);
    return ran && status == 0 ? seconds_on(CLOCK_MONOTONIC) - began : NAN;
}

double bench_run_median(const char *folder, const char *const *arguments, int rounds) {
    g_autofree double *times = g_new(double, rounds);
    for (int round = 0; round < rounds; round++) {
        times[round] = bench_run(folder, arguments);
        if (isnan(times[round])) {
            return NAN;
        }
    }
    return percentile(times, (size_t)rounds, 50);
}

char *bench_own_path() {
    return g_file_read_link("/proc/self/exe", nullptr);
}

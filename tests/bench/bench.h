/* What the benchmarks share. Each prints its figures beside a baseline from the same run. */
#pragma once

#include "app/opening.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MESON_SKIP = 77 };

static inline double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The user's Knight Lore, about to be in that room. Without one, the benchmark is skipped. */
static inline GameFile *open_in_room(int room) {
    g_autoptr(GError) error = nullptr;
    GameFile *file = game_file_open("knight-lore", nullptr, nullptr, &error);
    if (!file || !enter_room(file, room, &error)) {
        printf("skipped: %s\n", error->message);
        exit(MESON_SKIP);
    }
    return file;
}

static inline int compare_doubles(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* Sorts the values. */
static inline double percentile(double *values, size_t count, size_t percent) {
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count - 1) * percent / 100];
}

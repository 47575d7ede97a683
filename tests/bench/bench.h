/* What the benchmarks share. Each prints its figures beside a baseline from the same run, for every
 * game that is there. */
#pragma once

#include "app/bench/timing.h"
#include "app/bench/tour.h"
#include "app/opening.h"

#include <stdio.h>
#include <stdlib.h>

enum { MESON_SKIP = 77 };

/* That game, in a room. If it is not there, this says so and gives nullptr. */
GameFile *bench_open(const Profile *profile);

/* A new, empty folder, and its removal with all that is in it. */
char *bench_scratch();
void bench_remove(const char *folder);

/* Runs a program in that folder, with its saves and settings there and not among the user's. Gives
 * the seconds that it took, or NAN if it failed. */
double bench_run(const char *folder, const char *const *arguments);

/* The same, several times over, for the median. */
double bench_run_median(const char *folder, const char *const *arguments, int rounds);

/* This program, for bench_run. The caller frees it. */
char *bench_own_path();

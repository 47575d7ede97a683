/* Clocks, and the figures that are made of many timings. */
#pragma once

#include <glib.h>
#include <time.h>

double seconds_on(clockid_t clock);

/* Waits until OpenGL has drawn all that it was given. `began` is on CLOCK_MONOTONIC. */
double finish_ms(double began);

/* By nearest rank. Sorts the values, of which there must be one. */
double percentile(double *values, size_t count, size_t percent);

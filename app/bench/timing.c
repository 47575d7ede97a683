#include "app/bench/timing.h"

#include <epoxy/gl.h>
#include <stdlib.h>

double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double finish_ms(double began) {
    glFinish();
    return (seconds_on(CLOCK_MONOTONIC) - began) * 1e3;
}

static int compare_doubles(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

double percentile(double *values, size_t count, size_t percent) {
    qsort(values, count, sizeof *values, compare_doubles);
    return values[MAX((count * percent + 99) / 100, 1) - 1];
}

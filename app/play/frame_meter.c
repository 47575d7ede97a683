#include "app/play/frame_meter.h"

enum { RUN_OF_FRAMES = 12, MAJORITY = 9 };

/* High must keep 60 frames a second. Pixels are only given up to keep 40. */
static const double slowest_high = 1.0 / 60, slowest_fast = 1.0 / 40;

/* Twice the pixels take at most twice as long, which leaves a margin below slowest_fast. */
static const double time_for_high = 1.0 / 240, time_for_finer = 1.0 / 90;

/* A high frame as slow as this counts twice, so that a hopeless trial is soon over. */
static const double crawl = 0.1;

static void step_down(FrameMeter *meter) {
    meter->coarseness += !meter->high && meter->coarseness < COARSEST;
    meter->settled |= meter->high;
    meter->high = false;
}

static void step_up(FrameMeter *meter) {
    meter->high = meter->coarseness == 0;
    meter->coarseness -= meter->coarseness > 0;
}

void frame_meter_count(FrameMeter *meter, double seconds) {
    meter->too_slow += seconds > (meter->high ? slowest_high : slowest_fast);
    meter->too_slow += meter->high && seconds > crawl;
    meter->time_to_spare += meter->coarseness > 0
                                ? seconds < time_for_finer
                                : !meter->high && !meter->settled && seconds < time_for_high;
    const bool decided = meter->too_slow >= MAJORITY || meter->time_to_spare >= MAJORITY;
    if (decided) {
        meter->too_slow >= MAJORITY ? step_down(meter) : step_up(meter);
    }
    if (decided || ++meter->frames == RUN_OF_FRAMES) {
        meter->frames = meter->too_slow = meter->time_to_spare = 0;
    }
}

/* Tells, from how fast frames come, whether the machine can afford the high quality. */
#pragma once

#include <stdbool.h>

/* Ready when zeroed. */
typedef struct {
    int frames, slow_frames;
} FrameMeter;

/* Counts a frame that took `seconds` to draw. True once most of a short run of them have been too
 * slow for 60 a second; a hitch or two is not enough. */
static inline bool frame_meter_too_slow(FrameMeter *meter, double seconds) {
    enum { RUN_OF_FRAMES = 12 };
    meter->slow_frames += seconds > 1.0 / 60;
    const bool too_slow = 3 * meter->slow_frames > 2 * RUN_OF_FRAMES;
    if (++meter->frames == RUN_OF_FRAMES) {
        *meter = (FrameMeter){0};
    }
    return too_slow;
}

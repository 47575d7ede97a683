/* Tells, from how fast frames come, whether the machine can afford the high quality. */
#pragma once

/* Ready when zeroed. It begins with fast frames, since one high frame can take a software renderer
 * a second. */
typedef struct {
    bool high;
    bool settled; /* high has been tried, and was too slow */
    int frames, votes;
} FrameMeter;

/* Counts a frame that took `seconds` to draw. The quality changes once most of a short run of
 * frames have been well within what 60 a second allows, or past it; a hitch or two is not enough.
 */
static inline void frame_meter_count(FrameMeter *meter, double seconds) {
    enum { RUN_OF_FRAMES = 12 };
    meter->votes += meter->high ? seconds > 1.0 / 60 : !meter->settled && seconds < 1.0 / 240;
    const bool change = 3 * meter->votes > 2 * RUN_OF_FRAMES;
    if (change) {
        meter->settled = meter->high;
        meter->high = !meter->high;
    }
    if (change || ++meter->frames == RUN_OF_FRAMES) {
        meter->frames = meter->votes = 0;
    }
}

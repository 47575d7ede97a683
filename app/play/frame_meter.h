/* Tells, from how fast frames come, how good a picture the machine can afford. */
#pragma once

enum { COARSEST = 3 };

/* Ready when zeroed. It begins with fast frames, since one high frame can take a software renderer
 * a second. */
typedef struct {
    bool high;
    bool settled;   /* high has been tried, and was too slow */
    int coarseness; /* as a Frame's, up to COARSEST: the last resort */
    int frames, too_slow, time_to_spare;
} FrameMeter;

/* Counts a frame that took `seconds` to draw. The picture goes up or down a step once most of a
 * short run of frames say so; a hitch or two is not enough. */
void frame_meter_count(FrameMeter *meter, double seconds);

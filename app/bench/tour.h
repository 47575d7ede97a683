/* Times a copy of a game in a few of its rooms: the frames that `play` would draw there, and the
 * emulation alone. */
#pragma once

#include "app/picture.h"

enum { TOUR_ROOMS = 6 };

typedef struct {
    const Game *start;
    Room rooms[TOUR_ROOMS];
    int count;
} Tour;

/* Through the rooms with the most in them, or the least. `start` must be in a room, and outlive
 * the tour. */
Tour tour_plan(const Game *start, bool busiest);

/* Puts a copy of the game at its first tick in that one of the tour's rooms. False if the game
 * does not go there. */
bool tour_enter(const Tour *tour, int index, Game *game);

/* The Z80's speed by CPU time, with contention and the hook on, from that state. */
double tour_emulated_mhz(const Game *start, double seconds);

typedef struct {
    size_t count;
    double median, p99, worst;
    double quad; /* the median of the baseline, which is drawn between the frames */
} FrameTimes;

/* In milliseconds, each frame finished before the next. The player walks about, every neighbour
 * shows and the camera orbits once in each room; the first frame in each counts. `like` gives the
 * view, the quality and the size. The last frame is left in the bound framebuffer. */
bool tour_time_frames(const Tour *tour, const Frame *like, FrameTimes *times);

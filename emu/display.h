/* The television picture: the screen and its border, painted eight pixels at a time as the beam
 * passes, so that changes made during a frame show where they would on a real set. */
#pragma once

#include "emu/spectrum.h"

enum {
    BORDER_WIDTH = 32,
    BORDER_HEIGHT = 24,
    DISPLAY_WIDTH = SCREEN_WIDTH + 2 * BORDER_WIDTH,
    DISPLAY_HEIGHT = SCREEN_HEIGHT + 2 * BORDER_HEIGHT,
    COLOUR_BRIGHT = 8,
};

/* Ready for use when zeroed. */
struct Display {
    uint8_t colours[DISPLAY_HEIGHT][DISPLAY_WIDTH]; /* 0 to 7, plus COLOUR_BRIGHT; top row first */
    unsigned cells_painted;                         /* in this frame */
};

/* Paints on, up to where the beam is at T-state t of the frame. */
void display_paint_until(Display *display, const Spectrum *spectrum, uint32_t t);

/* Paints the rest, and sends the beam back to the top. */
void display_finish_frame(Display *display, const Spectrum *spectrum);

/* Paints the whole picture from the machine as it stands. */
void display_paint_still(Display *display, const Spectrum *spectrum);

/* Fills `rgba` with four bytes a pixel: the whole picture, or the screen alone. */
void display_to_rgba(const Display *display, bool with_border, uint8_t *rgba);

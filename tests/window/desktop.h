/* The real program in a real window under Xvfb, driven by xdotool and followed by its --trace. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { DESKTOP_WIDTH = 640, DESKTOP_HEIGHT = 360, DESKTOP_PIXELS = DESKTOP_WIDTH * DESKTOP_HEIGHT };

/* For a suite's .init and .fini. They also enter and leave the scratch folder. */
void desktop_open();
void desktop_close();

/* Starts Xvfb, then `filmation play` with these arguments, and gives its window the focus. */
void desktop_play(const char *arguments);

/* Ends it, asserts that it exits cleanly, and returns all that it said. */
char *desktop_quit();

void xdotool(const char *arguments);

/* Reads on through the trace to the next tick whose line holds `words`. */
void await_tick(const char *words);

void await_title(const char *words);

/* The screen, three bytes a pixel. With $FILMATION_SHOTS set, it is also saved there as NAME.png.
 */
uint8_t *desktop_shot(const char *name);

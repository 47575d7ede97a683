#pragma once

#include <stddef.h>
#include <stdint.h>

/* Asserts that the sound has the first notes of Knight Lore's menu tune, each within half a percent
 * (9 cents) of the pitch that the game's delay loops give at 3.5 MHz. `stride` is in samples. */
void expect_menu_tune(const int16_t *samples, size_t count, size_t stride, int rate);

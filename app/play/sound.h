/* Plays the beeper through OpenAL. The game's clock leads, and the sound follows it. */
#pragma once

#include <glib.h>

typedef struct Sound Sound;

/* NULL if there is no device. */
Sound *sound_open(void);
void sound_close(Sound *sound);

/* Queues int16_t samples at BEEPER_RATE, to follow those before. */
void sound_queue(Sound *sound, const GArray *samples);

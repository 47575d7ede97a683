/* Plays the beeper through OpenAL. The game's clock leads, and the sound follows it. */
#pragma once

#include <alc.h>
#include <glib.h>

typedef struct Sound Sound;

/* nullptr if there is no device. */
Sound *sound_open();

/* Takes a device, which may be nullptr. */
Sound *sound_open_on(ALCdevice *device, const ALCint *attributes);
void sound_close(Sound *sound);

/* Queues int16_t samples at BEEPER_RATE, to follow those before. */
void sound_queue(Sound *sound, const GArray *samples);

/* Stops what is queued where it has got to, or lets it go on. */
void sound_hold(Sound *sound, bool held);

/* From 0 to 1. */
void sound_set_volume(Sound *sound, float volume);

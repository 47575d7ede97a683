#include "app/play/sound.h"

#include "emu/beeper.h"

#include <al.h>
#include <fcntl.h>
#include <unistd.h>

/* Sound is held back this far, so that a late frame does not starve the device. */
enum { CUSHION_SAMPLES = BEEPER_RATE * 70 / 1000, LONGEST_BACKLOG = BEEPER_RATE / 2 };

struct Sound {
    ALCdevice *device;
    ALCcontext *context;
    ALuint source;
    int queued; /* samples in the source's buffers, played or not */
};

/* With no sound card, ALSA and OpenAL print a dozen lines of their own. */
static ALCdevice *open_device_quietly() {
    const int kept = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    const bool quiet = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    ALCdevice *device = alcOpenDevice(nullptr);
    if (quiet) {
        dup2(kept, STDERR_FILENO);
    }
    close(nowhere);
    close(kept);
    return device;
}

Sound *sound_open() {
    return sound_open_on(open_device_quietly(), (ALCint[]){ALC_FREQUENCY, BEEPER_RATE, 0});
}

Sound *sound_open_on(ALCdevice *device, const ALCint *attributes) {
    ALCcontext *context = device ? alcCreateContext(device, attributes) : nullptr;
    if (!context) {
        if (device) {
            alcCloseDevice(device);
        }
        return nullptr;
    }
    Sound *sound = g_new0(Sound, 1);
    sound->device = device;
    sound->context = context;
    alcMakeContextCurrent(context);
    alGenSources(1, &sound->source);
    return sound;
}

static int source_value(const Sound *sound, ALenum name) {
    ALint value = 0;
    alGetSourcei(sound->source, name, &value);
    return value;
}

static void release_played(Sound *sound) {
    for (int played = source_value(sound, AL_BUFFERS_PROCESSED); played > 0; played--) {
        ALuint buffer = 0;
        ALint bytes = 0;
        alSourceUnqueueBuffers(sound->source, 1, &buffer);
        alGetBufferi(buffer, AL_SIZE, &bytes);
        alDeleteBuffers(1, &buffer);
        sound->queued -= bytes / (int)sizeof(int16_t);
    }
}

void sound_close(Sound *sound) {
    alSourceStop(sound->source);
    release_played(sound);
    alDeleteSources(1, &sound->source);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(sound->context);
    alcCloseDevice(sound->device);
    g_free(sound);
}

static void append(Sound *sound, const int16_t *samples, int count) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, count * (int)sizeof *samples, BEEPER_RATE);
    alSourceQueueBuffers(sound->source, 1, &buffer);
    sound->queued += count;
}

static bool is_silent(const GArray *samples) {
    guint zeros = 0;
    while (zeros < samples->len && g_array_index(samples, int16_t, zeros) == 0) {
        zeros++;
    }
    return zeros == samples->len;
}

void sound_queue(Sound *sound, const GArray *samples) {
    static const int16_t cushion[CUSHION_SAMPLES];
    const int state = source_value(sound, AL_SOURCE_STATE);
    const bool starved = state != AL_PLAYING && state != AL_PAUSED;
    release_played(sound);
    /* The card's clock is not ours. Where it runs slow, leaving out silence catches up unheard. */
    const int backlog = sound->queued - source_value(sound, AL_SAMPLE_OFFSET);
    if (samples->len == 0 ||
        backlog > (is_silent(samples) ? 2 * CUSHION_SAMPLES : LONGEST_BACKLOG)) {
        return;
    }
    if (starved) {
        append(sound, cushion, CUSHION_SAMPLES);
    }
    append(sound, (const int16_t *)samples->data, (int)samples->len);
    if (starved) {
        alSourcePlay(sound->source);
    }
}

void sound_hold(Sound *sound, bool held) {
    if (source_value(sound, AL_SOURCE_STATE) == (held ? AL_PLAYING : AL_PAUSED)) {
        (held ? alSourcePause : alSourcePlay)(sound->source);
    }
}

void sound_set_volume(Sound *sound, float volume) {
    alSourcef(sound->source, AL_GAIN, volume * volume); /* the ear is not linear */
}

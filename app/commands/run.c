#include "app/commands/commands.h"
#include "app/files/keys_file.h"
#include "app/files/output.h"
#include "app/opening.h"
#include "app/progress.h"
#include "emu/beeper.h"
#include "emu/display.h"
#include "emu/formats/snapshot.h"

enum { MAX_WAV_FRAMES = 50 * 3600 };

typedef struct {
    Display display;
    Beeper beeper;
    GArray *edges, *samples; /* nullptr if no sound is wanted */
} Recording;

/* Frames end at interrupts. A snapshot from late in one (a .sna is taken to be) finishes that one
 * uncounted, so that running M frames, saving and running N is the same as running M + N. */
static void run_frames(Spectrum *spectrum, int frames, const GArray *keys, Recording *recording) {
    const uint64_t first = (spectrum_now(spectrum) + TSTATES_PER_FRAME / 2) / TSTATES_PER_FRAME;
    for (int frame = 0; frame < frames; frame++) {
        const uint64_t from = spectrum_now(spectrum);
        spectrum->keys = keys_at(keys, (uint64_t)frame);
        spectrum_run(spectrum, (first + (uint64_t)frame + 1) * TSTATES_PER_FRAME,
                     (Probes){.speaker = recording->edges,
                              .display = frame == frames - 1 ? &recording->display : nullptr});
        progress_show("Running", (float)frame / (float)frames);
        if (recording->edges) {
            beeper_play(&recording->beeper, recording->edges, from, spectrum_now(spectrum),
                        recording->samples);
            g_array_set_size(recording->edges, 0);
        }
    }
}

static bool save_screen(const char *path, const Display *display, GError **error) {
    g_autofree uint8_t *rgba = g_malloc((size_t)SCREEN_WIDTH * SCREEN_HEIGHT * 4);
    display_to_rgba(display, false, rgba);
    return output_png(path, rgba, SCREEN_WIDTH, SCREEN_HEIGHT, 4, error);
}

static bool save_machine(const char *path, const Spectrum *spectrum, GError **error) {
    g_autoptr(GBytes) szx = snapshot_save(spectrum);
    return output_bytes(path, szx, error);
}

bool command_run(const Options *options, GError **error) {
    if (options->wav && options->frames > MAX_WAV_FRAMES) {
        return fail_usage(error, "--wav records at most %d frames, which is an hour",
                          MAX_WAV_FRAMES);
    }
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    g_autoptr(GArray) keys = file ? keys_file_read(options->keys, error) : nullptr;
    if (!keys) {
        return false;
    }
    Spectrum *spectrum = &file->game.spectrum;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    g_autofree Recording *recording = g_new0(Recording, 1);
    recording->beeper = beeper_at_rest(spectrum->ula_port);
    recording->edges = options->wav ? edges : nullptr;
    recording->samples = samples;
    display_paint_still(&recording->display, spectrum);
    run_frames(spectrum, options->frames, keys, recording);
    return (!options->save || save_machine(options->save, spectrum, error)) &&
           (!options->screen || save_screen(options->screen, &recording->display, error)) &&
           (!options->wav || output_wav(options->wav, samples, BEEPER_RATE, error));
}

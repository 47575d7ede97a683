/* Compressed Square Wave, versions 1 and 2: the lengths of pulses, in samples. */
#include "emu/formats/reel.h"
#include "emu/ula.h"

#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 23, APPLICATION_BYTES = 16 };
enum { RUN_LENGTHS = 1, DEFLATED = 2, LONG_PULSE_BYTES = 5 };

/* Carries the samples so far, so that rounding does not add up. */
typedef struct {
    Reel *reel;
    uint32_t rate;
    uint64_t samples, pulses;
} Recording;

/* Leaves in `data` a last pulse that is not whole. */
static void read_run_lengths(Recording *recording, Cursor *data) {
    while (data->left > 0 && (data->at[0] || data->left >= LONG_PULSE_BYTES) &&
           reel_is_open(recording->reel)) {
        const uint32_t brief = cursor_take(data, 1);
        const uint64_t from = recording->samples * TSTATES_PER_SECOND / recording->rate;
        recording->samples += brief ? brief : cursor_take(data, 4);
        recording->pulses++;
        reel_pulse(recording->reel,
                   recording->samples * TSTATES_PER_SECOND / recording->rate - from);
    }
}

static bool read_deflated(Recording *recording, Cursor data) {
    uint8_t chunk[1 << 14];
    z_stream stream = {.next_in = (Bytef *)data.at, .avail_in = (uInt)data.left};
    Cursor rest = {chunk, 0, false};
    int result = inflateInit(&stream);
    while (result == Z_OK && reel_is_open(recording->reel)) {
        memmove(chunk, rest.at, rest.left);
        stream.next_out = chunk + rest.left;
        stream.avail_out = (uInt)(sizeof chunk - rest.left);
        result = inflate(&stream, Z_NO_FLUSH);
        rest = (Cursor){chunk, sizeof chunk - stream.avail_out, false};
        read_run_lengths(recording, &rest);
    }
    inflateEnd(&stream);
    return result == Z_STREAM_END && rest.left == 0;
}

void csw_read_pulses(Reel *reel, Cursor data, uint32_t rate, uint32_t packing, uint32_t promised) {
    Recording recording = {.reel = reel, .rate = rate};
    bool whole = false;
    if (rate > 0 && packing == RUN_LENGTHS && !data.failed) {
        read_run_lengths(&recording, &data);
        whole = data.left == 0 && recording.pulses >= promised;
    } else if (rate > 0 && packing == DEFLATED && !data.failed) {
        whole = read_deflated(&recording, data);
    }
    if (!whole) {
        reel_fail(reel, REEL_CUT);
    }
}

void csw_read(Reel *reel, Cursor file) {
    cursor_part(&file, SIGNATURE_BYTES);
    const bool first_version = (cursor_take(&file, 2) & 0xFF) == 1;
    const uint32_t rate = cursor_take(&file, first_version ? 2 : 4);
    const uint32_t promised = first_version ? 0 : cursor_take(&file, 4);
    const uint32_t packing = cursor_take(&file, 1);
    reel->level = cursor_take(&file, 1) & 1;
    cursor_part(&file, first_version ? 3 : APPLICATION_BYTES + cursor_take(&file, 1));
    csw_read_pulses(reel, file, rate, packing, promised);
}

#include "snapshots/broomhold/art/bitmap.h"
#include "snapshots/broomhold/art/outputs.h"

#include <string.h>

enum { REST = 0, LOWEST_NOTE = 48, HIGHEST_NOTE = 84 };

static const char end_of_tune[] = "        defb $FF\n";

/* From 1 to 255; 0 if the text is anything else. */
static int count_in(const char *text) {
    guint64 count = 0;
    g_ascii_string_to_unsigned(text, 10, 1, UINT8_MAX, &count, nullptr);
    return (int)count;
}

/* Its MIDI number or REST; -1 if it is neither. */
static int pitch_of(const char *name) {
    static const char scale[] = "C D EF G A B";
    const char *letter = g_ascii_isupper(*name) ? strchr(scale, *name) : nullptr;
    if (!letter) {
        return strcmp(name, "-") == 0 ? REST : -1;
    }
    const int accidental = (name[1] == '#') - (name[1] == 'b');
    const int octave = count_in(name + 1 + (accidental != 0));
    const int pitch = 12 * (octave + 1) + (int)(letter - scale) + accidental;
    return pitch >= LOWEST_NOTE && pitch <= HIGHEST_NOTE ? pitch : -1;
}

static bool append_note(GString *text, const char *word, int beat) {
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    const int pitch = pitch_of(parts[0]);
    const int length = beat * (parts[1] ? count_in(parts[1]) : 1);
    art_append_bytes(text, (uint8_t[]){(uint8_t)pitch, (uint8_t)length}, 2);
    return pitch >= 0 && length > 0 && length <= UINT8_MAX;
}

/* `beat` is 0 until a tune has begun. */
static bool append_line(GString *text, const char *line, int *beat) {
    g_auto(GStrv) words = g_strsplit_set(line, " |", -1);
    if (*line == '=' && g_strv_length(words) == 3) {
        g_string_append_printf(text, "%stune_%s:\n", *beat ? end_of_tune : "", words[1]);
        *beat = count_in(words[2]);
        return *beat != 0;
    }
    for (char **word = words; *word; word++) {
        if (**word && !append_note(text, *word, *beat)) {
            return false;
        }
    }
    return true;
}

bool write_tunes(GString *text, const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, "tunes.txt", nullptr);
    g_auto(GStrv) lines = art_read_lines(path, error);
    if (!lines) {
        return false;
    }
    g_string_append_printf(text,
                           "; A tune is pairs of a note and its length in fiftieths of a second,\n"
                           "; then $FF. A note is a MIDI number from %d to %d, or 0 for a rest.\n",
                           LOWEST_NOTE, HIGHEST_NOTE);
    int beat = 0;
    for (int i = 0; lines[i]; i++) {
        if (*lines[i] != ';' && !append_line(text, lines[i], &beat)) {
            g_set_error(error, ART_ERROR, 0,
                        "%s:%d: expected \"= NAME BEAT\", and after it notes from C3 to C6 that "
                        "last at most 255 fiftieths, such as F#4:2",
                        path, i + 1);
            return false;
        }
    }
    g_string_append(text, end_of_tune);
    return true;
}

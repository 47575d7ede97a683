#include "app/files/program.h"

#include "app/files/rom.h"
#include "emu/formats/snapshot.h"
#include "hook/profile.h"

#include <string.h>

static const char needs_128k[] =
    "this software needs 128K, and only the 48K Spectrum is emulated. Try its 48K version";

char *origin_tape_place(const Origin *origin) {
    const int played = (int)(origin->played / TSTATES_PER_SECOND);
    const int length = (int)(origin->length / TSTATES_PER_SECOND);
    return g_strdup_printf("%d:%02d of %d:%02d", played / 60, played % 60, length / 60,
                           length % 60);
}

static const char *rom_advice(const Spectrum *spectrum) {
    return rom_is_sinclairs(spectrum) ? ""
                                      : ", or the Sinclair ROM, which some loaders need: put "
                                        "48.rom in the games folder, or give --rom";
}

char *origin_remark(const Origin *origin, const Spectrum *spectrum) {
    g_autofree char *mismatch = origin->rom_crc ? rom_mismatch(origin->rom_crc, spectrum) : nullptr;
    g_autofree char *place = origin_tape_place(origin);
    if (origin->outcome == LOAD_UNHEARD && !profile_recognise(spectrum->memory)) {
        return g_strdup_printf("was played to %s, where its program stopped listening. If that is "
                               "stuck, try another copy%s",
                               place, rom_advice(spectrum));
    }
    if (origin->outcome == LOAD_STOPPED) {
        return g_strdup(
            "has a stop block, and was played only that far. The program is waiting for more");
    }
    if (origin->passed_stop) {
        return g_strdup("has a stop block before the game, so it was played on from there");
    }
    return mismatch ? g_strconcat(mismatch, ". A game's chances will fall differently", nullptr)
                    : nullptr;
}

static bool fail_load(LoadResult result, const Origin *origin, const Spectrum *spectrum,
                      GError **error) {
    if (result.outcome == LOAD_NO_PROGRAM) {
        return fail(error, "this tape has no program on it that LOAD can start, or none before its "
                           "stop block. Try its other side, or another copy");
    }
    g_autofree char *place = origin_tape_place(origin);
    g_autofree char *report = g_strdup_printf("BASIC stopped with report %c", result.report);
    const char *cause = result.outcome == LOAD_NOT_BEGUN ? "the ROM did not begin to load"
                        : result.outcome == LOAD_RESET   ? "the loader reset the machine"
                        : result.outcome == LOAD_HUNG ? "the loader hung, with tape still to play"
                        : result.outcome == LOAD_RAN_OUT
                            ? "the tape ended while the loader still wanted more"
                        : result.report == 'R' ? "BASIC reported a tape loading error"
                                               : report;
    if (result.paged) {
        return fail(error,
                    "loading failed at %s: %s. It asked for more memory, so it seems that %s",
                    place, cause, needs_128k);
    }
    return fail(error, "loading failed at %s: %s. Try another copy%s", place, cause,
                rom_advice(spectrum));
}

static Origin origin_of_tape(GBytes *file, const Tape *tape, LoadResult result) {
    return (Origin){.format = tape_format(file),
                    .tape = true,
                    .played = result.played,
                    .length = tape->length,
                    .outcome = result.outcome};
}

static bool has_loaded_game(const Spectrum *spectrum, LoadResult result) {
    return (result.outcome == LOAD_DONE || result.outcome == LOAD_UNHEARD) &&
           profile_recognise(spectrum->memory);
}

/* Its owner would press play again, if a game that we know is what comes of that. Any other program
 * is left at its stop block. */
static bool load_past_stops(Spectrum *spectrum, GBytes *file, const LoadWatcher *watcher,
                            Origin *origin) {
    g_autoptr(Tape) tape = tape_read(file, TAPE_WHOLE, nullptr);
    if (!tape) {
        return false;
    }
    g_autofree Spectrum *trial = g_memdup2(spectrum, sizeof *spectrum);
    const LoadResult result = loading_run(trial, tape, watcher);
    if (!has_loaded_game(trial, result)) {
        return false;
    }
    *spectrum = *trial;
    *origin = origin_of_tape(file, tape, result);
    origin->passed_stop = true;
    return true;
}

static bool load_tape(Spectrum *spectrum, GBytes *file, const LoadWatcher *watcher, Origin *origin,
                      GError **error) {
    g_autoptr(Tape) tape = tape_read(file, TAPE_TO_STOP, error);
    if (!tape) {
        return false;
    }
    const LoadResult result = loading_run(spectrum, tape, watcher);
    *origin = origin_of_tape(file, tape, result);
    const bool stopped_short =
        tape->stops && result.outcome <= LOAD_NO_PROGRAM && !has_loaded_game(spectrum, result);
    return (stopped_short && load_past_stops(spectrum, file, watcher, origin)) ||
           result.outcome <= LOAD_UNHEARD || fail_load(result, origin, spectrum, error);
}

/* What users are most often given in place of a game. */
static const char *describe_other(const Member *member) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(member->bytes, &size);
    g_autofree char *start = g_ascii_strdown(size ? bytes : "", (gssize)MIN(size, 512));
    g_autofree char *name = g_ascii_strdown(member->name, -1);
    if (size == 0) {
        return "is empty. Try another copy";
    }
    if (strstr(start, "<html") || strstr(start, "<!doctype")) {
        return "this is a web page, and not the game that it may link to. Download the game again";
    }
    if (begins_with(member->bytes, "7z\xBC\xAF") || begins_with(member->bytes, "Rar!")) {
        return "this is a .7z or .rar archive, and only zip and gzip can be opened. Unpack the "
               "game from it";
    }
    return g_regex_match_simple("\\.(tap|tzx|pzx|csw)$", name, G_REGEX_RAW, 0)
               ? "this tape is cut short or damaged, or is for another computer. Try another copy"
               : nullptr;
}

/* Each of our games runs in 48K, whichever machine it was saved from. */
static bool load_snapshot(Spectrum *spectrum, const Member *member, Origin *origin,
                          GError **error) {
    SnapshotInfo info;
    g_autoptr(GError) cause = nullptr;
    if (!snapshot_load(spectrum, member->bytes, member->name, &info, &cause)) {
        const char *other = describe_other(member);
        g_set_error_literal(error, SNAPSHOT_ERROR, cause->code, other ? other : cause->message);
        return false;
    }
    *origin = (Origin){.format = info.format, .rom_crc = info.rom_crc};
    const Profile *profile = profile_recognise(spectrum->memory);
    if (info.needs_paging && profile && spectrum->cpu.pc < ROM_SIZE) {
        /* It waits in 128K BASIC, which is not here to come back to. Alien 8 resets unless its
         * loader has set the top bit of R. */
        spectrum->cpu = (Z80){.pc = profile->pc.entry,
                              .sp = profile->at.stack,
                              .i = spectrum->cpu.i,
                              .r = 0x80,
                              .im = 1};
    }
    return !info.needs_paging || profile || fail(error, needs_128k);
}

bool program_load(Spectrum *spectrum, const Member *member, const LoadWatcher *watcher,
                  Origin *origin, GError **error) {
    return tape_format(member->bytes) ? load_tape(spectrum, member->bytes, watcher, origin, error)
                                      : load_snapshot(spectrum, member, origin, error);
}

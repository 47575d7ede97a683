#include "hook/loading.h"

#include "emu/basic.h"
#include "emu/deck.h"
#include "hook/pilot.h"

#include <string.h>

enum {
    SECOND = 50,                   /* in frames, as all of these are */
    PATIENCE = 60 * SECOND,        /* for a program that is busy between two blocks */
    WHOLE_PATIENCE = 600 * SECOND, /* over all the blocks */
    AFTERMATH = 5 * SECOND,        /* that it is watched for, once the tape has ended */
    ANSWERING = 12 * SECOND,
    FRAMES_PER_SHOWING = 25,
    SCAN_READS = 8,     /* of the port, by the ROM at each interrupt */
    LOADER_READS = 200, /* of the port in a frame. The ROM's loader makes 1,000 */
};

enum { NOTHING, GAME_MAY_RUN, REPORTED, RESET };

/* Assignment copies it. */
typedef struct {
    Spectrum spectrum;
    Deck deck;
    const Watch *watch;
    uint32_t reads; /* in the last frame */
    LoadResult result;
    bool over, game_runs;
} Loader;

static void end_with(Loader *loader, LoadOutcome outcome) {
    loader->result.outcome = outcome;
    loader->over = true;
}

/* With the whole tape in, any error but the loader's is the program's own affair. */
static void note_report(Loader *loader) {
    const char report = basic_report(&loader->spectrum);
    const bool more_to_come = loader->deck.next + 1 < loader->deck.tape->count;
    if (report == 'R' || (more_to_come && report != '0' && report != '9')) {
        loader->result.report = report;
        end_with(loader, LOAD_BASIC_ERROR);
    }
}

static void run_frame(Loader *loader) {
    Spectrum *spectrum = &loader->spectrum;
    const uint64_t end = spectrum_frame_end(spectrum);
    const uint32_t reads = spectrum->keyboard_reads;
    while (!loader->over && spectrum_now(spectrum) < end) {
        switch (
            spectrum_run(spectrum, end, (Probes){.watch = loader->watch, .deck = &loader->deck})) {
        case GAME_MAY_RUN:
            loader->over = loader->game_runs = profile_recognise(spectrum->memory);
            break;
        case REPORTED: note_report(loader); break;
        case RESET: end_with(loader, LOAD_RESET); break;
        default: break;
        }
    }
    loader->reads = spectrum->keyboard_reads - reads;
    deck_level(&loader->deck, spectrum_now(spectrum));
}

/* A wait for a key reads the port as hard as a loader does, but goes the same with a tone on it. */
static bool is_listening(const Loader *loader) {
    if (loader->reads < LOADER_READS) {
        return false;
    }
    uint32_t pulses[TSTATES_PER_FRAME / TAPE_PILOT];
    const Tape tone = {.pulses = pulses, .count = G_N_ELEMENTS(pulses)};
    for (size_t i = 0; i < tone.count; i++) {
        pulses[i] = TAPE_PILOT;
    }
    const uint64_t now = spectrum_now(&loader->spectrum);
    Deck decks[2] = {loader->deck, {.tape = &tone}};
    deck_play(&decks[1], now);
    g_autofree Spectrum *copies = g_new(Spectrum, 2);
    for (int i = 0; i < 2; i++) {
        copies[i] = loader->spectrum;
        spectrum_run(&copies[i], now + TSTATES_PER_FRAME, (Probes){.deck = &decks[i]});
    }
    return copies[0].keyboard_reads != copies[1].keyboard_reads ||
           copies[0].cpu.pc != copies[1].cpu.pc || copies[0].cpu.r != copies[1].cpu.r;
}

/* Gives whether it listens or is over. */
static bool await_listening(Loader *loader, int frames, bool answering) {
    for (int frame = 0; frame < frames && !loader->over && !is_listening(loader); frame++) {
        loader->spectrum.keys = answering ? pilot_answer_keys((uint64_t)frame) : 0;
        run_frame(loader);
    }
    loader->spectrum.keys = 0;
    return loader->over || is_listening(loader);
}

/* A packed copy may wait for a key before it unpacks the game. Any other is left as it was. */
static void answer_if_hiding_game(Loader *loader) {
    g_autofree Loader *copy = g_memdup2(loader, sizeof *loader);
    for (int frame = 0;
         frame < ANSWERING && !copy->over && !profile_recognise(copy->spectrum.memory); frame++) {
        copy->spectrum.keys = pilot_answer_keys((uint64_t)frame);
        run_frame(copy);
    }
    if (profile_recognise(copy->spectrum.memory)) {
        loader->spectrum = copy->spectrum;
        loader->spectrum.keys = 0;
    }
}

/* Whether it neither drew nor took notice of the keys in between. With the ROM's interrupt on, it
 * may be waiting in BASIC, or comparing the ROM's last key with another. */
static bool has_hung(const Spectrum *earlier, const Spectrum *now) {
    const uint32_t reads = now->keyboard_reads - earlier->keyboard_reads;
    const bool only_rom_reads = now->cpu.iff1 && now->cpu.im == 1 && now->cpu.pc >= ROM_SIZE &&
                                now->cpu.af == earlier->cpu.af &&
                                reads <= SCAN_READS * (now->frames - earlier->frames);
    return (reads == 0 || only_rom_reads) &&
           memcmp(earlier->memory + SCREEN_BITMAP, now->memory + SCREEN_BITMAP,
                  SCREEN_END - SCREEN_BITMAP) == 0;
}

/* LOAD_DONE if the program comes to listen, by itself or when answered, or if the load is over. */
static LoadOutcome coax(Loader *loader) {
    if (await_listening(loader, PATIENCE, false)) {
        return LOAD_DONE;
    }
    g_autofree Spectrum *unanswered = g_memdup2(&loader->spectrum, sizeof *unanswered);
    if (await_listening(loader, ANSWERING, true)) {
        return !loader->over || loader->game_runs ? LOAD_DONE : LOAD_UNHEARD;
    }
    return has_hung(unanswered, &loader->spectrum) ? LOAD_HUNG : LOAD_UNHEARD;
}

/* A program that wants no more is put back to where it was, so that none of it is missed. */
static void play_when_wanted(Loader *loader) {
    g_autofree Loader *before = g_memdup2(loader, sizeof *loader);
    const uint64_t waited = loader->spectrum.frames - loader->deck.played / TSTATES_PER_FRAME;
    const LoadOutcome outcome = waited < WHOLE_PATIENCE ? coax(loader) : LOAD_UNHEARD;
    if (outcome == LOAD_DONE) {
        deck_play(&loader->deck, spectrum_now(&loader->spectrum));
    } else {
        *loader = *before;
        const Deck *deck = &loader->deck;
        const bool only_clicks_left = deck->tape->count - deck->next < TAPE_LEAST_PILOT;
        end_with(loader, deck->next == 0 ? LOAD_NOT_BEGUN : only_clicks_left ? LOAD_DONE : outcome);
    }
}

/* A copy runs on, to see what comes of it. A program that compares the whole port with a number
 * seems to listen at one level, so both are tried. */
static void judge_ending(Loader *loader) {
    g_autofree Loader *copy = g_memdup2(loader, sizeof *loader);
    bool listening = true;
    for (int level = 0; level < 2 && listening; level++) {
        for (int frame = 0; frame < AFTERMATH && !copy->over; frame++) {
            run_frame(copy);
        }
        listening = !copy->over && await_listening(copy, 2 * SECOND, false) && !copy->over;
        copy->deck.next++;
    }
    loader->result = copy->result;
    answer_if_hiding_game(loader);
    end_with(loader, !listening                 ? copy->result.outcome
                     : loader->deck.tape->stops ? LOAD_STOPPED
                                                : LOAD_RAN_OUT);
}

static Watch *new_watch() {
    Watch *watch = g_new0(Watch, 1);
    for (const Profile *const *profile = profiles; *profile; profile++) {
        watch->at[(*profile)->pc.entry] = GAME_MAY_RUN;
        watch->at[(*profile)->pc.menu] = GAME_MAY_RUN;
        watch->at[(*profile)->pc.sample] = GAME_MAY_RUN;
    }
    watch->at[0] = RESET;
    return watch;
}

LoadResult loading_run(Spectrum *spectrum, const Tape *tape, const LoadWatcher *watcher) {
    const bool has_program = tape_has_header(tape, TAPE_PROGRAM);
    if (!has_program && !tape_has_header(tape, TAPE_CODE)) {
        return (LoadResult){.outcome = LOAD_NO_PROGRAM};
    }
    g_autofree Watch *watch = new_watch();
    g_autofree Loader *loader = g_new0(Loader, 1);
    loader->spectrum = *spectrum;
    loader->deck.tape = tape;
    loader->watch = watch;
    basic_enter_load(&loader->spectrum, !has_program);
    play_when_wanted(loader);
    watch->at[basic_report_address(&loader->spectrum)] = REPORTED;
    for (int turn = 0; !loader->over; turn++) {
        switch (loader->deck.state) {
        case DECK_PLAYS: run_frame(loader); break;
        case DECK_WAITS: play_when_wanted(loader); break;
        case DECK_HAS_ENDED: judge_ending(loader); break;
        }
        if (watcher && turn % FRAMES_PER_SHOWING == 0) {
            watcher->show(watcher->data, &loader->spectrum,
                          (float)loader->deck.played / (float)tape->length);
        }
    }
    *spectrum = loader->spectrum;
    loader->result.played = loader->deck.played;
    loader->result.paged = loader->deck.banks > 1;
    return loader->result;
}

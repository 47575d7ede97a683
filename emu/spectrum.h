/* A 48K ZX Spectrum, of the third board revision, with a Kempston joystick. It makes no window,
 * clock or file calls. */
#pragma once

#include "emu/keys.h"
#include "emu/ula.h"
#include "emu/z80/state.h"

#include <glib.h>

enum { ROM_SIZE = 0x4000, MEMORY_SIZE = 0x10000 };

/* The whole machine, with no pointers: assignment copies it. */
typedef struct {
    uint8_t memory[MEMORY_SIZE]; /* the ROM, then RAM */
    Z80 cpu;
    uint64_t frames;         /* finished so far */
    uint32_t frame_tstate;   /* since this frame's interrupt */
    uint32_t keyboard_reads; /* lets a front end hold a tap until the program has looked */
    KeySet keys;             /* held now; the caller sets them */
    uint8_t ula_port;        /* the last byte written there: border, MIC and EAR */
} Spectrum;

/* Addresses before which a run stops. */
typedef struct {
    uint8_t at[MEMORY_SIZE]; /* non-zero to stop; the value is the caller's own */
} Watch;

/* A change in the speaker's level. */
typedef struct {
    uint64_t time; /* as spectrum_now */
    uint8_t level; /* the ULA_EAR and ULA_MIC bits */
} SpeakerEdge;

typedef struct Display Display;
typedef struct Deck Deck;

/* What is attached for a run. Each may be nullptr, and only the deck changes what the machine does.
 */
typedef struct {
    const Watch *watch;
    GArray *speaker;  /* each SpeakerEdge is appended */
    Display *display; /* painted as the beam passes */
    Deck *deck;
} Probes;

/* Switches on, with ROM_SIZE bytes of ROM. */
void spectrum_reset(Spectrum *spectrum, const uint8_t *rom);

uint32_t spectrum_rom_crc(const Spectrum *spectrum);

/* T-states since the first frame began. */
uint64_t spectrum_now(const Spectrum *spectrum);

/* The time at which this frame ends. */
uint64_t spectrum_frame_end(const Spectrum *spectrum);

/* Runs whole instructions until spectrum_now reaches `deadline`, giving 0, or until the CPU arrives
 * at a watched address, giving the watch's value. The address that it starts from does not stop
 * it. However a stretch of time is cut into runs, the result is the same. */
uint8_t spectrum_run(Spectrum *spectrum, uint64_t deadline, Probes probes);

static inline uint16_t memory_word(const uint8_t *memory, uint16_t address) {
    return (uint16_t)(memory[address] | memory[(uint16_t)(address + 1)] << 8);
}

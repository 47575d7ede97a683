#include "emu/spectrum.h"

#include "emu/deck.h"
#include "emu/display.h"

#include <string.h>
#include <zlib.h>

enum { PAGING_PORT = 0x7FFD }; /* of a 128K machine */

typedef struct {
    Spectrum *spectrum;
    const Probes *probes;
} Z80Bus;

static inline bool bus_may_wait(uint16_t address) {
    return ula_contends(address);
}

static inline unsigned bus_wait(Z80Bus, uint16_t, uint32_t t) {
    return ula_delay(t);
}

static inline uint8_t bus_peek(Z80Bus bus, uint16_t address) {
    return bus.spectrum->memory[address];
}

static inline uint8_t bus_read(Z80Bus bus, uint16_t address, uint32_t) {
    return bus_peek(bus, address);
}

/* Paints what the beam has passed, before something that it shows is changed. */
__attribute__((cold, noinline)) static void paint_until(Z80Bus bus, uint32_t t) {
    display_paint_until(bus.probes->display, bus.spectrum, t);
}

__attribute__((always_inline)) static inline void bus_write(Z80Bus bus, uint16_t address,
                                                            uint8_t value, uint32_t t) {
    if (G_UNLIKELY(address < SCREEN_END)) {
        if (address < ROM_SIZE) {
            return;
        }
        if (bus.probes->display) {
            paint_until(bus, t);
        }
    }
    bus.spectrum->memory[address] = value;
}

/* Passes T-states `first` to `last` of an I/O cycle. */
static uint32_t port_tstates(uint16_t port, uint32_t t, unsigned first, unsigned last) {
    for (unsigned i = first; i <= last; i++) {
        t += (ula_port_contention(port) >> i & 1 ? ula_delay(t) : 0) + 1;
    }
    return t;
}

static uint8_t port_value(Z80Bus bus, uint16_t port, uint32_t t) {
    Spectrum *spectrum = bus.spectrum;
    if (!(port & 1)) {
        /* With no tape playing, this board revision reads its own EAR output back in bit 6. */
        Deck *deck = bus.probes->deck;
        const bool ear = deck ? deck_level(deck, spectrum->frames * TSTATES_PER_FRAME + t)
                              : spectrum->ula_port & ULA_EAR;
        spectrum->keyboard_reads++;
        return (ear ? 0xFF : 0xBF) &
               ~(spectrum->keys ? keys_in_rows(spectrum->keys, port >> 8) : 0);
    }
    if (!(port & 0xE0)) {
        return keys_joystick(spectrum->keys);
    }
    return ula_floating_bus(spectrum->memory, t);
}

__attribute__((noinline)) static Z80PortRead bus_in(Z80Bus bus, uint16_t port, uint32_t t) {
    const uint32_t end = port_tstates(port, t, 0, 3);
    return (Z80PortRead){.t = end, .value = port_value(bus, port, end - 1)};
}

static void write_ula(Z80Bus bus, uint8_t value, uint32_t t) {
    Spectrum *spectrum = bus.spectrum;
    const uint8_t changed = spectrum->ula_port ^ value;
    if (bus.probes->display && (changed & ULA_BORDER)) {
        paint_until(bus, t);
    }
    if (bus.probes->speaker && (changed & (ULA_EAR | ULA_MIC))) {
        const SpeakerEdge edge = {.time = spectrum->frames * TSTATES_PER_FRAME + t,
                                  .level = value & (ULA_EAR | ULA_MIC)};
        g_array_append_val(bus.probes->speaker, edge);
    }
    spectrum->ula_port = value;
}

__attribute__((noinline)) static uint32_t bus_out(Z80Bus bus, uint16_t port, uint8_t value,
                                                  uint32_t t) {
    t = port_tstates(port, t, 0, 0);
    if (!(port & 1)) {
        write_ula(bus, value, t);
    } else if (port == PAGING_PORT && bus.probes->deck) {
        bus.probes->deck->banks |= 1 << (value & 7);
    }
    return port_tstates(port, t, 1, 3);
}

static inline bool bus_stops_at(Z80Bus bus, uint16_t pc) {
    return bus.probes->watch->at[pc];
}

#include "emu/z80/core.h"

void spectrum_reset(Spectrum *spectrum, const uint8_t *rom) {
    memset(spectrum, 0, sizeof *spectrum);
    memcpy(spectrum->memory, rom, ROM_SIZE);
    spectrum->cpu.af = 0xFFFF;
    spectrum->cpu.sp = 0xFFFF;
}

uint32_t spectrum_rom_crc(const Spectrum *spectrum) {
    return (uint32_t)crc32(0, spectrum->memory, ROM_SIZE);
}

uint64_t spectrum_now(const Spectrum *spectrum) {
    return spectrum->frames * TSTATES_PER_FRAME + spectrum->frame_tstate;
}

uint64_t spectrum_frame_end(const Spectrum *spectrum) {
    return (spectrum->frames + 1) * TSTATES_PER_FRAME;
}

/* While the interrupt line is low, the CPU goes an instruction at a time. After that, nothing can
 * disturb it until the frame ends. */
static void advance(Z80Bus bus, uint64_t tstates) {
    Spectrum *spectrum = bus.spectrum;
    const uint32_t t = spectrum->frame_tstate;
    const bool interrupting = t < INTERRUPT_TSTATES;
    if (interrupting && z80_accepts_interrupt(&spectrum->cpu)) {
        spectrum->frame_tstate = z80_interrupt(&spectrum->cpu, bus, t);
    } else {
        const uint32_t length = interrupting ? 1 : (uint32_t)MIN(tstates, TSTATES_PER_FRAME - t);
        spectrum->frame_tstate = z80_run(&spectrum->cpu, bus, t, t + length);
    }
}

uint8_t spectrum_run(Spectrum *spectrum, uint64_t deadline, Probes probes) {
    static const Watch nowhere;
    probes.watch = probes.watch ? probes.watch : &nowhere;
    const Z80Bus bus = {spectrum, &probes};
    while (spectrum_now(spectrum) < deadline) {
        advance(bus, deadline - spectrum_now(spectrum));
        if (spectrum->frame_tstate >= TSTATES_PER_FRAME) {
            if (probes.display) {
                display_finish_frame(probes.display, spectrum);
            }
            spectrum->frame_tstate -= TSTATES_PER_FRAME;
            spectrum->frames++;
        }
        if (!spectrum->cpu.halted && bus_stops_at(bus, spectrum->cpu.pc)) {
            return probes.watch->at[spectrum->cpu.pc];
        }
    }
    return 0;
}

/* The timing of the 48K Spectrum's ULA and the layout of its screen. Times are T-states since the
 * frame's interrupt, for a machine with "early" timing. */
#pragma once

#include <stdint.h>

enum {
    TSTATES_PER_SECOND = 3500000,
    TSTATES_PER_LINE = 224,
    TSTATES_PER_FRAME = 312 * TSTATES_PER_LINE,
    INTERRUPT_TSTATES = 32,
    FIRST_PIXEL_TSTATE = 64 * TSTATES_PER_LINE,

    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 192,
    SCREEN_LINE_TSTATES = SCREEN_WIDTH / 2,
    SCREEN_BITMAP = 0x4000,
    SCREEN_ATTRIBUTES = 0x5800,
    SCREEN_END = 0x5B00,

    /* Bits of the ULA's port. */
    ULA_BORDER = 0x07,
    ULA_MIC = 0x08,
    ULA_EAR = 0x10,
};

static inline uint16_t ula_bitmap_address(unsigned column, unsigned line) {
    return (uint16_t)(SCREEN_BITMAP | (line & 0xC0) << 5 | (line & 7) << 8 | (line & 0x38) << 2 |
                      column);
}

static inline uint16_t ula_attribute_address(unsigned column, unsigned line) {
    return (uint16_t)(SCREEN_ATTRIBUTES + line / 8 * 32 + column);
}

/* The ULA shares the lower 16K of RAM with the CPU. */
static inline bool ula_contends(uint16_t address) {
    return (address & 0xC000) == 0x4000;
}

/* How long the ULA holds up a contended cycle that starts at t. */
static inline unsigned ula_delay(uint32_t t) {
    static const uint8_t pattern[8] = {6, 5, 4, 3, 2, 1, 0, 0};
    const uint32_t since = t - (FIRST_PIXEL_TSTATE - 1);
    const bool fetching =
        since < SCREEN_HEIGHT * TSTATES_PER_LINE && since % TSTATES_PER_LINE < SCREEN_LINE_TSTATES;
    return fetching ? pattern[since % 8] : 0;
}

/* Which of an I/O cycle's four T-states the ULA can hold up, as bits 0 to 3. It sees a port with
 * a contended address as memory, until it finds that the port is its own. */
static inline unsigned ula_port_contention(uint16_t port) {
    const bool own = !(port & 1);
    if (ula_contends(port)) {
        return own ? 0x3 : 0xF;
    }
    return own ? 0x2 : 0x0;
}

/* What a port that nobody answers reads at t: the byte that the ULA is fetching, if any. */
static inline uint8_t ula_floating_bus(const uint8_t *memory, uint32_t t) {
    const uint32_t since = t - (FIRST_PIXEL_TSTATE + 2);
    const unsigned line = since / TSTATES_PER_LINE;
    const unsigned along = since % TSTATES_PER_LINE;
    if (line >= SCREEN_HEIGHT || along >= SCREEN_LINE_TSTATES || along % 8 >= 4) {
        return 0xFF;
    }
    const unsigned column = along / 8 * 2 + along % 8 / 2;
    return memory[along % 2 ? ula_attribute_address(column, line)
                            : ula_bitmap_address(column, line)];
}

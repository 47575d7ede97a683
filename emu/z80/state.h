/* The state of an NMOS Z80 between two instructions. core.h runs it. */
#pragma once

#include <stdint.h>

typedef struct {
    uint16_t af, bc, de, hl;
    uint16_t af_alt, bc_alt, de_alt, hl_alt;
    uint16_t ix, iy, sp, pc;
    uint16_t memptr; /* the hidden address latch, also called WZ */
    uint8_t i, r, im;
    bool iff1, iff2;
    bool halted; /* pc is then the address after the HALT */

    /* What the last instruction leaves behind for the next one. */
    bool wrote_flags;     /* Q holds F, not 0: SCF and CCF can tell */
    bool defer_interrupt; /* it was EI or a stray prefix */
    bool read_iff2;       /* it was LD A,I or LD A,R: an interrupt now clears P/V */
} Z80;

enum {
    FLAG_C = 0x01,
    FLAG_N = 0x02,
    FLAG_PV = 0x04,
    FLAG_3 = 0x08,
    FLAG_H = 0x10,
    FLAG_5 = 0x20,
    FLAG_Z = 0x40,
    FLAG_S = 0x80,
    FLAGS_53 = FLAG_5 | FLAG_3,
    FLAGS_SZP = FLAG_S | FLAG_Z | FLAG_PV,
};

/* What a bus gives back from an input cycle: the byte, and the time at the cycle's end. */
typedef struct {
    uint32_t t;
    uint8_t value;
} Z80PortRead;

/* The running Z80's registers and its machine cycles: the only code that touches the bus.
 * Part of core.h, which lists what the including file must define first. */
#pragma once

#include "emu/z80/state.h"

/* Everything is inlined into z80_run, so that a Cpu lives in the host's registers. */
#ifdef __OPTIMIZE__
#define Z80_INLINE static inline __attribute__((always_inline))
#else
#define Z80_INLINE static inline
#endif
#define Z80_RARELY(condition) __builtin_expect(!!(condition), 0)

/* The busy registers, copied out of `z80` for a run. The others are used in place. */
typedef struct {
    Z80 *z80;
    Z80Bus bus;
    uint32_t t, deadline;
    uint16_t pc, sp, bc, de, hl;
    uint16_t index; /* IX or IY, while a prefixed instruction runs */
    uint8_t a, f;

    /* Opcode fetches so far. R is derived from it, and each of the Z80's one-instruction latches
     * is the count at which it was set, so that no instruction spends time clearing them. */
    uint32_t fetches;
    uint32_t wrote_flags_at, defer_interrupt_at, read_iff2_at;
} Cpu;

Z80_INLINE uint16_t word_of(uint8_t high, uint8_t low) {
    return (uint16_t)(high << 8 | low);
}

/* During a run, z80->r holds R as it would have been before the first fetch. */
Z80_INLINE uint8_t refresh_after(uint8_t r, uint32_t fetches) {
    return (r & 0x80) | ((r + fetches) & 0x7F);
}

/* A memory cycle, which the bus may stretch at its start. */
Z80_INLINE void cycle(Cpu *cpu, uint16_t address, unsigned tstates) {
    if (Z80_RARELY(bus_may_wait(address))) {
        cpu->t += bus_wait(cpu->bus, address, cpu->t);
    }
    cpu->t += tstates;
}

__attribute__((noinline)) static uint32_t idle_contended(Z80Bus bus, uint16_t address, uint32_t t,
                                                         unsigned tstates) {
    for (unsigned i = 0; i < tstates; i++) {
        t += bus_wait(bus, address, t) + 1;
    }
    return t;
}

/* Internal work with an address left on the bus: each T-state can be stretched. */
Z80_INLINE void idle(Cpu *cpu, uint16_t address, unsigned tstates) {
    if (Z80_RARELY(bus_may_wait(address))) {
        cpu->t = idle_contended(cpu->bus, address, cpu->t, tstates);
    } else {
        cpu->t += tstates;
    }
}

/* Internal work straight after a fetch, when the bus holds the refresh address. */
Z80_INLINE void idle_refresh(Cpu *cpu, unsigned tstates) {
    const uint8_t i = cpu->z80->i;
    if (Z80_RARELY(bus_may_wait(word_of(i, 0)))) {
        idle(cpu, word_of(i, refresh_after(cpu->z80->r, cpu->fetches)), tstates);
    } else {
        cpu->t += tstates;
    }
}

Z80_INLINE uint8_t fetch_opcode(Cpu *cpu) {
    cycle(cpu, cpu->pc, 4);
    cpu->fetches++;
    return bus_read(cpu->bus, cpu->pc++, cpu->t);
}

Z80_INLINE uint8_t read_byte(Cpu *cpu, uint16_t address) {
    cycle(cpu, address, 3);
    return bus_read(cpu->bus, address, cpu->t);
}

Z80_INLINE void write_byte(Cpu *cpu, uint16_t address, uint8_t value) {
    cycle(cpu, address, 3);
    bus_write(cpu->bus, address, value, cpu->t);
}

Z80_INLINE uint16_t read_word(Cpu *cpu, uint16_t address) {
    const uint8_t low = read_byte(cpu, address);
    return word_of(read_byte(cpu, address + 1), low);
}

Z80_INLINE uint8_t fetch_byte(Cpu *cpu) {
    return read_byte(cpu, cpu->pc++);
}

Z80_INLINE uint16_t fetch_word(Cpu *cpu) {
    cpu->pc += 2;
    return read_word(cpu, cpu->pc - 2);
}

Z80_INLINE void push(Cpu *cpu, uint16_t value) {
    write_byte(cpu, --cpu->sp, value >> 8);
    write_byte(cpu, --cpu->sp, (uint8_t)value);
}

Z80_INLINE uint16_t pop(Cpu *cpu) {
    cpu->sp += 2;
    return read_word(cpu, cpu->sp - 2);
}

Z80_INLINE uint8_t port_in(Cpu *cpu, uint16_t port) {
    const Z80PortRead read = bus_in(cpu->bus, port, cpu->t);
    cpu->t = read.t;
    return read.value;
}

Z80_INLINE void port_out(Cpu *cpu, uint16_t port, uint8_t value) {
    cpu->t = bus_out(cpu->bus, port, value, cpu->t);
}

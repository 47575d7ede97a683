/* The Z80, as code to be compiled together with its bus so that memory access is inline.
 *
 * The including file first defines Z80Bus, a handle that is passed by value, and these functions,
 * where t is in T-states:
 *
 *   bool bus_may_wait(uint16_t address)       can a cycle at this address be stretched?
 *   unsigned bus_wait(bus, address, t)        if so, by how much when it starts at t
 *   uint8_t bus_read(bus, address, t)         a transfer, at the end of its cycle
 *   void bus_write(bus, address, value, t)
 *   uint8_t bus_peek(bus, address)            a look at memory that is no bus cycle
 *   Z80PortRead bus_in(bus, port, t)          a whole I/O cycle from t; both give its end
 *   uint32_t bus_out(bus, port, value, t)
 *   bool bus_stops_at(bus, pc)                should the run end before this address?
 *
 * There is no NMI: nothing in a 48K Spectrum raises one. */
#pragma once

#include "emu/z80/opcodes.h"

Z80_INLINE Cpu cpu_enter(Z80 *z80, Z80Bus bus, uint32_t t) {
    const uint32_t never = UINT32_MAX; /* no run makes that many fetches */
    return (Cpu){
        .z80 = z80,
        .bus = bus,
        .t = t,
        .pc = z80->pc,
        .sp = z80->sp,
        .bc = z80->bc,
        .de = z80->de,
        .hl = z80->hl,
        .a = z80->af >> 8,
        .f = (uint8_t)z80->af,
        .wrote_flags_at = z80->wrote_flags ? 0 : never,
        .defer_interrupt_at = never,
        .read_iff2_at = never,
    };
}

/* Needs at least one fetch since cpu_enter. Returns the time. */
Z80_INLINE uint32_t cpu_leave(const Cpu *cpu) {
    Z80 *z80 = cpu->z80;
    z80->pc = cpu->pc;
    z80->sp = cpu->sp;
    z80->bc = cpu->bc;
    z80->de = cpu->de;
    z80->hl = cpu->hl;
    z80->af = word_of(cpu->a, cpu->f);
    z80->r = refresh_after(z80->r, cpu->fetches);
    z80->wrote_flags = cpu->wrote_flags_at == cpu->fetches;
    z80->defer_interrupt = cpu->defer_interrupt_at == cpu->fetches;
    z80->read_iff2 = cpu->read_iff2_at == cpu->fetches;
    return cpu->t;
}

/* A prefix before another prefix is an instruction of its own, so a run of them cannot outlast
 * the deadline. */
Z80_INLINE void execute_indexed(Cpu *cpu, uint16_t *index) {
    const uint8_t next = bus_peek(cpu->bus, cpu->pc);
    if (Z80_RARELY(next == 0xDD || next == 0xED || next == 0xFD)) {
        cpu->defer_interrupt_at = cpu->fetches;
        return;
    }
    cpu->index = *index;
    execute(cpu, fetch_opcode(cpu), true);
    *index = cpu->index;
}

/* Runs at least one instruction from time t, and stops at the deadline, where the bus asks, or on
 * meeting a HALT. Returns the time reached. */
static uint32_t z80_run(Z80 *z80, Z80Bus bus, uint32_t t, uint32_t deadline) {
    Cpu cpu = cpu_enter(z80, bus, t);
    cpu.deadline = deadline;
    if (z80->halted) {
        do {
            cycle(&cpu, cpu.pc, 4);
            cpu.fetches++;
        } while (cpu.t < deadline);
        return cpu_leave(&cpu);
    }
    do {
        const uint8_t opcode = fetch_opcode(&cpu);
        if (execute(&cpu, opcode, false)) {
            execute_indexed(&cpu, opcode == 0xDD ? &z80->ix : &z80->iy);
        }
    } while (!Z80_RARELY(bus_stops_at(bus, cpu.pc)) && cpu.t < cpu.deadline);
    return cpu_leave(&cpu);
}

static inline bool z80_accepts_interrupt(const Z80 *z80) {
    return z80->iff1 && !z80->defer_interrupt;
}

/* Takes an interrupt with FF on the data bus, which makes mode 0 an RST 38. Returns the time. */
static inline uint32_t z80_interrupt(Z80 *z80, Z80Bus bus, uint32_t t) {
    Cpu cpu = cpu_enter(z80, bus, t + 7);
    if (z80->read_iff2) {
        cpu.f &= ~FLAG_PV;
    }
    z80->halted = false;
    enable_interrupts(&cpu, false);
    cpu.fetches++;
    push(&cpu, cpu.pc);
    jump(&cpu, z80->im == 2 ? read_word(&cpu, word_of(z80->i, 0xFF)) : 0x0038);
    return cpu_leave(&cpu);
}

/* The Z80's main opcode table, which also serves the DD and FD prefixes. Part of core.h. */
#pragma once

#include "emu/z80/alu.h"
#include "emu/z80/bits.h"
#include "emu/z80/extended.h"
#include "emu/z80/operands.h"

Z80_INLINE uint16_t exchange(uint16_t *other, uint16_t value) {
    const uint16_t old = *other;
    *other = value;
    return old;
}

Z80_INLINE void exchange_de_hl(Cpu *cpu) {
    const uint16_t de = cpu->de;
    cpu->de = cpu->hl;
    cpu->hl = de;
}

Z80_INLINE void exchange_banks(Cpu *cpu) {
    cpu->bc = exchange(&cpu->z80->bc_alt, cpu->bc);
    cpu->de = exchange(&cpu->z80->de_alt, cpu->de);
    cpu->hl = exchange(&cpu->z80->hl_alt, cpu->hl);
}

Z80_INLINE uint16_t exchange_stack(Cpu *cpu, uint16_t value) {
    const uint16_t top = pop(cpu);
    idle(cpu, cpu->sp - 1, 1);
    push(cpu, value);
    idle(cpu, cpu->sp, 2);
    cpu->z80->memptr = top;
    return top;
}

/* POP AF and EX AF,AF' move the flags without counting as writing them. */
Z80_INLINE void set_af(Cpu *cpu, uint16_t value) {
    cpu->a = value >> 8;
    cpu->f = (uint8_t)value;
}

/* A 16-bit result that takes two T-states to pass through the incrementer. */
Z80_INLINE uint16_t via_incrementer(Cpu *cpu, int value) {
    idle_refresh(cpu, 2);
    return (uint16_t)value;
}

Z80_INLINE void step_memory(Cpu *cpu, bool indexed, bool up) {
    const uint16_t address = operand_address(cpu, indexed);
    const uint8_t value = read_to_modify(cpu, address);
    write_byte(cpu, address, up ? increment(cpu, value) : decrement(cpu, value));
}

Z80_INLINE void decrement_and_jump(Cpu *cpu) {
    idle_refresh(cpu, 1);
    cpu->bc -= 0x100;
    jump_relative_if(cpu, cpu->bc > 0xFF);
}

Z80_INLINE void input_a(Cpu *cpu) {
    const uint16_t port = word_of(cpu->a, fetch_byte(cpu));
    cpu->a = port_in(cpu, port);
    cpu->z80->memptr = port + 1;
}

Z80_INLINE void output_a(Cpu *cpu) {
    const uint8_t low = fetch_byte(cpu);
    port_out(cpu, word_of(cpu->a, low), cpu->a);
    cpu->z80->memptr = word_of(cpu->a, low + 1);
}

Z80_INLINE void enable_interrupts(Cpu *cpu, bool enabled) {
    cpu->z80->iff1 = enabled;
    cpu->z80->iff2 = enabled;
    if (enabled) {
        cpu->defer_interrupt_at = cpu->fetches;
    }
}

/* Ends the run, which spares every other instruction a test for being halted. */
Z80_INLINE void halt(Cpu *cpu) {
    cpu->z80->halted = true;
    cpu->deadline = 0;
}

// clang-format off
#define GET(reg) register_value(cpu, reg, indexed)
#define SET(reg, value) set_register(cpu, reg, indexed, value)
#define HL hl_value(cpu, indexed)
#define SET_HL(value) set_hl(cpu, indexed, value)

/* Every opcode whose target is the register `reg`. Beside (IX+d), H and L keep their meaning. */
#define REGISTER_CASES(reg)                                                                        \
    case 0x04 + 8 * (reg): SET(reg, increment(cpu, GET(reg))); break;                              \
    case 0x05 + 8 * (reg): SET(reg, decrement(cpu, GET(reg))); break;                              \
    case 0x06 + 8 * (reg): SET(reg, fetch_byte(cpu)); break;                                       \
    case 0x40 + 8 * (reg): SET(reg, GET(REG_B)); break;                                            \
    case 0x41 + 8 * (reg): SET(reg, GET(REG_C)); break;                                            \
    case 0x42 + 8 * (reg): SET(reg, GET(REG_D)); break;                                            \
    case 0x43 + 8 * (reg): SET(reg, GET(REG_E)); break;                                            \
    case 0x44 + 8 * (reg): SET(reg, GET(REG_H)); break;                                            \
    case 0x45 + 8 * (reg): SET(reg, GET(REG_L)); break;                                            \
    case 0x47 + 8 * (reg): SET(reg, GET(REG_A)); break;                                            \
    case 0x46 + 8 * (reg):                                                                         \
        set_register(cpu, reg, false, read_byte(cpu, operand_address(cpu, indexed))); break;       \
    case 0x70 + (reg):                                                                             \
        write_byte(cpu, operand_address(cpu, indexed), register_value(cpu, reg, false)); break

/* One operation on A, with each of its nine sources. */
#define ALU_CASES(first, operation)                                                                \
    case (first) + REG_B: operation(cpu, GET(REG_B)); break;                                       \
    case (first) + REG_C: operation(cpu, GET(REG_C)); break;                                       \
    case (first) + REG_D: operation(cpu, GET(REG_D)); break;                                       \
    case (first) + REG_E: operation(cpu, GET(REG_E)); break;                                       \
    case (first) + REG_H: operation(cpu, GET(REG_H)); break;                                       \
    case (first) + REG_L: operation(cpu, GET(REG_L)); break;                                       \
    case (first) + AT_HL: operation(cpu, read_byte(cpu, operand_address(cpu, indexed))); break;    \
    case (first) + REG_A: operation(cpu, GET(REG_A)); break;                                       \
    case (first) + 0x46: operation(cpu, fetch_byte(cpu)); break

/* RET, JP and CALL on a flag being clear, then set. */
#define CONDITION_CASES(first, flag)                                                               \
    case (first) + 0x0: return_if(cpu, !(cpu->f & (flag))); break;                                 \
    case (first) + 0x2: jump_if(cpu, !(cpu->f & (flag))); break;                                   \
    case (first) + 0x4: call_if(cpu, !(cpu->f & (flag))); break;                                   \
    case (first) + 0x8: return_if(cpu, cpu->f & (flag)); break;                                    \
    case (first) + 0xA: jump_if(cpu, cpu->f & (flag)); break;                                      \
    case (first) + 0xC: call_if(cpu, cpu->f & (flag)); break

/* Runs the instruction that `opcode` begins. Returns true, having done nothing, for DD and FD. */
Z80_INLINE bool execute(Cpu *cpu, uint8_t opcode, bool indexed) {
    switch (opcode) {
    REGISTER_CASES(REG_B);
    REGISTER_CASES(REG_C);
    REGISTER_CASES(REG_D);
    REGISTER_CASES(REG_E);
    REGISTER_CASES(REG_H);
    REGISTER_CASES(REG_L);
    REGISTER_CASES(REG_A);
    case 0x34: step_memory(cpu, indexed, true); break;
    case 0x35: step_memory(cpu, indexed, false); break;
    case 0x36: store_immediate(cpu, indexed); break;

    ALU_CASES(0x80, alu_add);
    ALU_CASES(0x88, alu_adc);
    ALU_CASES(0x90, alu_sub);
    ALU_CASES(0x98, alu_sbc);
    ALU_CASES(0xA0, alu_and);
    ALU_CASES(0xA8, alu_xor);
    ALU_CASES(0xB0, alu_or);
    ALU_CASES(0xB8, alu_cp);
    case 0x07: rotate_a(cpu, RLC); break;
    case 0x0F: rotate_a(cpu, RRC); break;
    case 0x17: rotate_a(cpu, RL); break;
    case 0x1F: rotate_a(cpu, RR); break;
    case 0x27: decimal_adjust(cpu); break;
    case 0x2F: complement(cpu); break;
    case 0x37: force_carry(cpu, indexed, FLAG_C); break;
    case 0x3F: force_carry(cpu, indexed, cpu->f & FLAG_C ? FLAG_H : FLAG_C); break;

    case 0x02: store_a(cpu, cpu->bc); break;
    case 0x12: store_a(cpu, cpu->de); break;
    case 0x32: store_a(cpu, fetch_word(cpu)); break;
    case 0x0A: load_a(cpu, cpu->bc); break;
    case 0x1A: load_a(cpu, cpu->de); break;
    case 0x3A: load_a(cpu, fetch_word(cpu)); break;

    case 0x01: cpu->bc = fetch_word(cpu); break;
    case 0x11: cpu->de = fetch_word(cpu); break;
    case 0x21: SET_HL(fetch_word(cpu)); break;
    case 0x31: cpu->sp = fetch_word(cpu); break;
    case 0x22: store_word_direct(cpu, HL); break;
    case 0x2A: SET_HL(load_word_direct(cpu)); break;
    case 0xF9: cpu->sp = via_incrementer(cpu, HL); break;
    case 0x03: cpu->bc = via_incrementer(cpu, cpu->bc + 1); break;
    case 0x13: cpu->de = via_incrementer(cpu, cpu->de + 1); break;
    case 0x23: SET_HL(via_incrementer(cpu, HL + 1)); break;
    case 0x33: cpu->sp = via_incrementer(cpu, cpu->sp + 1); break;
    case 0x0B: cpu->bc = via_incrementer(cpu, cpu->bc - 1); break;
    case 0x1B: cpu->de = via_incrementer(cpu, cpu->de - 1); break;
    case 0x2B: SET_HL(via_incrementer(cpu, HL - 1)); break;
    case 0x3B: cpu->sp = via_incrementer(cpu, cpu->sp - 1); break;
    case 0x09: SET_HL(add16(cpu, HL, cpu->bc)); break;
    case 0x19: SET_HL(add16(cpu, HL, cpu->de)); break;
    case 0x29: SET_HL(add16(cpu, HL, HL)); break;
    case 0x39: SET_HL(add16(cpu, HL, cpu->sp)); break;

    case 0xC1: cpu->bc = pop(cpu); break;
    case 0xD1: cpu->de = pop(cpu); break;
    case 0xE1: SET_HL(pop(cpu)); break;
    case 0xF1: set_af(cpu, pop(cpu)); break;
    case 0xC5: push_pair(cpu, cpu->bc); break;
    case 0xD5: push_pair(cpu, cpu->de); break;
    case 0xE5: push_pair(cpu, HL); break;
    case 0xF5: push_pair(cpu, word_of(cpu->a, cpu->f)); break;
    case 0x08: set_af(cpu, exchange(&cpu->z80->af_alt, word_of(cpu->a, cpu->f))); break;
    case 0xD9: exchange_banks(cpu); break;
    case 0xE3: SET_HL(exchange_stack(cpu, HL)); break;
    case 0xEB: exchange_de_hl(cpu); break;

    CONDITION_CASES(0xC0, FLAG_Z);
    CONDITION_CASES(0xD0, FLAG_C);
    CONDITION_CASES(0xE0, FLAG_PV);
    CONDITION_CASES(0xF0, FLAG_S);
    case 0x10: decrement_and_jump(cpu); break;
    case 0x18: jump_relative_if(cpu, true); break;
    case 0x20: jump_relative_if(cpu, !(cpu->f & FLAG_Z)); break;
    case 0x28: jump_relative_if(cpu, cpu->f & FLAG_Z); break;
    case 0x30: jump_relative_if(cpu, !(cpu->f & FLAG_C)); break;
    case 0x38: jump_relative_if(cpu, cpu->f & FLAG_C); break;
    case 0xC3: jump_if(cpu, true); break;
    case 0xC9: jump(cpu, pop(cpu)); break;
    case 0xCD: call_if(cpu, true); break;
    case 0xE9: cpu->pc = HL; break;
    case 0xC7: case 0xCF: case 0xD7: case 0xDF: case 0xE7: case 0xEF: case 0xF7: case 0xFF:
        push_pair(cpu, cpu->pc);
        jump(cpu, opcode & 0x38);
        break;

    case 0x00: break;
    case 0x76: halt(cpu); break;
    case 0xD3: output_a(cpu); break;
    case 0xDB: input_a(cpu); break;
    case 0xF3: enable_interrupts(cpu, false); break;
    case 0xFB: enable_interrupts(cpu, true); break;

    case 0xCB: indexed ? execute_indexed_bits(cpu) : execute_bits(cpu); break;
    case 0xED: if (!indexed) { execute_extended(cpu); } break;
    default: return true;
    }
    return false;
}
// clang-format on

#undef GET
#undef SET
#undef HL
#undef SET_HL

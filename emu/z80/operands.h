/* The Z80's addressing modes and transfers of control. Part of core.h.
 * `indexed` says that a DD or FD prefix has put cpu->index in the place of HL. */
#pragma once

#include "emu/z80/cycles.h"

/* As numbered in opcodes. */
typedef enum { REG_B, REG_C, REG_D, REG_E, REG_H, REG_L, AT_HL, REG_A } Operand;

Z80_INLINE uint16_t hl_value(const Cpu *cpu, bool indexed) {
    return indexed ? cpu->index : cpu->hl;
}

Z80_INLINE void set_hl(Cpu *cpu, bool indexed, uint16_t value) {
    if (indexed) {
        cpu->index = value;
    } else {
        cpu->hl = value;
    }
}

Z80_INLINE uint8_t register_value(const Cpu *cpu, Operand operand, bool indexed) {
    switch (operand) {
    case REG_B: return cpu->bc >> 8;
    case REG_C: return (uint8_t)cpu->bc;
    case REG_D: return cpu->de >> 8;
    case REG_E: return (uint8_t)cpu->de;
    case REG_H: return hl_value(cpu, indexed) >> 8;
    case REG_L: return (uint8_t)hl_value(cpu, indexed);
    default: return cpu->a;
    }
}

Z80_INLINE void set_register(Cpu *cpu, Operand operand, bool indexed, uint8_t value) {
    const uint16_t hl = hl_value(cpu, indexed);
    switch (operand) {
    case REG_B: cpu->bc = word_of(value, (uint8_t)cpu->bc); break;
    case REG_C: cpu->bc = (cpu->bc & 0xFF00) | value; break;
    case REG_D: cpu->de = word_of(value, (uint8_t)cpu->de); break;
    case REG_E: cpu->de = (cpu->de & 0xFF00) | value; break;
    case REG_H: set_hl(cpu, indexed, word_of(value, (uint8_t)hl)); break;
    case REG_L: set_hl(cpu, indexed, (hl & 0xFF00) | value); break;
    default: cpu->a = value; break;
    }
}

/* Fetches a displacement and gives IX+d or IY+d. */
Z80_INLINE uint16_t fetch_displaced(Cpu *cpu) {
    const uint16_t address = (uint16_t)(cpu->index + (int8_t)fetch_byte(cpu));
    cpu->z80->memptr = address;
    return address;
}

/* The address that "(HL)" stands for. */
Z80_INLINE uint16_t operand_address(Cpu *cpu, bool indexed) {
    if (!indexed) {
        return cpu->hl;
    }
    const uint16_t address = fetch_displaced(cpu);
    idle(cpu, cpu->pc - 1, 5);
    return address;
}

/* The read of a read-modify-write. */
Z80_INLINE uint8_t read_to_modify(Cpu *cpu, uint16_t address) {
    const uint8_t value = read_byte(cpu, address);
    idle(cpu, address, 1);
    return value;
}

/* LD (HL),n. With an index, the addition overlaps the fetch of n. */
Z80_INLINE void store_immediate(Cpu *cpu, bool indexed) {
    const uint16_t address = indexed ? fetch_displaced(cpu) : cpu->hl;
    const uint8_t value = fetch_byte(cpu);
    if (indexed) {
        idle(cpu, cpu->pc - 1, 2);
    }
    write_byte(cpu, address, value);
}

Z80_INLINE void load_a(Cpu *cpu, uint16_t address) {
    cpu->a = read_byte(cpu, address);
    cpu->z80->memptr = address + 1;
}

Z80_INLINE void store_a(Cpu *cpu, uint16_t address) {
    write_byte(cpu, address, cpu->a);
    cpu->z80->memptr = word_of(cpu->a, (uint8_t)(address + 1));
}

Z80_INLINE uint16_t load_word_direct(Cpu *cpu) {
    const uint16_t address = fetch_word(cpu);
    cpu->z80->memptr = address + 1;
    return read_word(cpu, address);
}

Z80_INLINE void store_word_direct(Cpu *cpu, uint16_t value) {
    const uint16_t address = fetch_word(cpu);
    write_byte(cpu, address, (uint8_t)value);
    write_byte(cpu, address + 1, value >> 8);
    cpu->z80->memptr = address + 1;
}

Z80_INLINE void jump(Cpu *cpu, uint16_t target) {
    cpu->pc = target;
    cpu->z80->memptr = target;
}

Z80_INLINE void jump_relative_if(Cpu *cpu, bool condition) {
    if (condition) {
        const uint8_t offset = fetch_byte(cpu);
        idle(cpu, cpu->pc - 1, 5);
        jump(cpu, (uint16_t)(cpu->pc + (int8_t)offset));
    } else {
        cycle(cpu, cpu->pc++, 3);
    }
}

Z80_INLINE void jump_if(Cpu *cpu, bool condition) {
    const uint16_t target = fetch_word(cpu);
    cpu->z80->memptr = target;
    if (condition) {
        cpu->pc = target;
    }
}

Z80_INLINE void call_if(Cpu *cpu, bool condition) {
    const uint16_t target = fetch_word(cpu);
    cpu->z80->memptr = target;
    if (condition) {
        idle(cpu, cpu->pc - 1, 1);
        push(cpu, cpu->pc);
        cpu->pc = target;
    }
}

Z80_INLINE void return_if(Cpu *cpu, bool condition) {
    idle_refresh(cpu, 1);
    if (condition) {
        jump(cpu, pop(cpu));
    }
}

/* PUSH and RST, which first spend a T-state on SP. */
Z80_INLINE void push_pair(Cpu *cpu, uint16_t value) {
    idle_refresh(cpu, 1);
    push(cpu, value);
}

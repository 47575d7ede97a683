/* The instructions behind the CB prefix: shifts, BIT, RES and SET. Part of core.h. */
#pragma once

#include "emu/z80/alu.h"
#include "emu/z80/operands.h"

Z80_INLINE bool is_bit_test(uint8_t opcode) {
    return opcode >> 6 == 1;
}

Z80_INLINE uint8_t bit_operation(Cpu *cpu, uint8_t opcode, uint8_t value, uint8_t leak) {
    const unsigned row = opcode >> 3 & 7;
    switch (opcode >> 6) {
    case 0: return shift_byte(cpu, row, value);
    case 1: test_bit(cpu, row, value, leak); return value;
    case 2: return value & ~(1U << row);
    default: return (uint8_t)(value | 1U << row);
    }
}

Z80_INLINE uint8_t bit_operation_at(Cpu *cpu, uint8_t opcode, uint16_t address) {
    const uint8_t value = read_to_modify(cpu, address);
    const uint8_t result = bit_operation(cpu, opcode, value, cpu->z80->memptr >> 8);
    if (!is_bit_test(opcode)) {
        write_byte(cpu, address, result);
    }
    return result;
}

Z80_INLINE void execute_bits(Cpu *cpu) {
    const uint8_t opcode = fetch_opcode(cpu);
    const Operand operand = opcode & 7;
    if (operand == AT_HL) {
        bit_operation_at(cpu, opcode, cpu->hl);
    } else {
        const uint8_t value = register_value(cpu, operand, false);
        set_register(cpu, operand, false, bit_operation(cpu, opcode, value, value));
    }
}

/* DD CB d op always works on memory, and copies the result to any register that it names. */
Z80_INLINE void execute_indexed_bits(Cpu *cpu) {
    const uint16_t address = fetch_displaced(cpu);
    const uint8_t opcode = fetch_byte(cpu);
    idle(cpu, cpu->pc - 1, 2);
    const uint8_t result = bit_operation_at(cpu, opcode, address);
    if ((opcode & 7) != AT_HL && !is_bit_test(opcode)) {
        set_register(cpu, opcode & 7, false, result);
    }
}

/* The Z80's arithmetic and its flags, bits 3 and 5 included. Part of core.h. */
#pragma once

#include "emu/z80/cycles.h"

/* 0x9669 holds, in bit n, whether the nibble n has even parity. */
#define SZ53P(n)                                                                                   \
    (((n) & (FLAG_S | FLAGS_53)) | ((n) == 0 ? FLAG_Z : 0) |                                       \
     ((0x9669 >> (((n) ^ (n) >> 4) & 15) & 1) * FLAG_PV))
#define SZ53P_4(n) SZ53P(n), SZ53P((n) + 1), SZ53P((n) + 2), SZ53P((n) + 3)
#define SZ53P_16(n) SZ53P_4(n), SZ53P_4((n) + 4), SZ53P_4((n) + 8), SZ53P_4((n) + 12)
#define SZ53P_64(n) SZ53P_16(n), SZ53P_16((n) + 16), SZ53P_16((n) + 32), SZ53P_16((n) + 48)

/* The sign, zero, bit 5, bit 3 and parity flags of each byte. */
static const uint8_t sz53p[256] = {SZ53P_64(0), SZ53P_64(64), SZ53P_64(128), SZ53P_64(192)};

Z80_INLINE uint8_t sz53(uint8_t value) {
    return sz53p[value] & ~FLAG_PV;
}

Z80_INLINE void set_flags(Cpu *cpu, unsigned flags) {
    cpu->f = (uint8_t)flags;
    cpu->wrote_flags_at = cpu->fetches;
}

/* H, P/V and C of a sum or difference. Bit n of `carries` is the carry into bit n. */
Z80_INLINE unsigned carry_flags(unsigned carries) {
    return (carries & FLAG_H) | ((carries >> 5 ^ carries >> 6) & FLAG_PV) | (carries >> 8 & FLAG_C);
}

Z80_INLINE uint8_t add8(Cpu *cpu, unsigned left, unsigned right, unsigned carry) {
    const unsigned sum = left + right + carry;
    set_flags(cpu, sz53((uint8_t)sum) | carry_flags(left ^ right ^ sum));
    return (uint8_t)sum;
}

Z80_INLINE uint8_t subtract8(Cpu *cpu, unsigned left, unsigned right, unsigned carry) {
    const unsigned difference = left - right - carry;
    set_flags(cpu, sz53((uint8_t)difference) | carry_flags(left ^ right ^ difference) | FLAG_N);
    return (uint8_t)difference;
}

Z80_INLINE void alu_add(Cpu *cpu, uint8_t value) {
    cpu->a = add8(cpu, cpu->a, value, 0);
}

Z80_INLINE void alu_adc(Cpu *cpu, uint8_t value) {
    cpu->a = add8(cpu, cpu->a, value, cpu->f & FLAG_C);
}

Z80_INLINE void alu_sub(Cpu *cpu, uint8_t value) {
    cpu->a = subtract8(cpu, cpu->a, value, 0);
}

Z80_INLINE void alu_sbc(Cpu *cpu, uint8_t value) {
    cpu->a = subtract8(cpu, cpu->a, value, cpu->f & FLAG_C);
}

Z80_INLINE void alu_and(Cpu *cpu, uint8_t value) {
    cpu->a &= value;
    set_flags(cpu, sz53p[cpu->a] | FLAG_H);
}

Z80_INLINE void alu_xor(Cpu *cpu, uint8_t value) {
    cpu->a ^= value;
    set_flags(cpu, sz53p[cpu->a]);
}

Z80_INLINE void alu_or(Cpu *cpu, uint8_t value) {
    cpu->a |= value;
    set_flags(cpu, sz53p[cpu->a]);
}

Z80_INLINE void alu_cp(Cpu *cpu, uint8_t value) {
    subtract8(cpu, cpu->a, value, 0);
    cpu->f = (cpu->f & ~FLAGS_53) | (value & FLAGS_53);
}

Z80_INLINE uint8_t increment(Cpu *cpu, uint8_t value) {
    const uint8_t result = value + 1;
    set_flags(cpu, (cpu->f & FLAG_C) | sz53(result) | ((value ^ result) & FLAG_H) |
                       (result == 0x80 ? FLAG_PV : 0));
    return result;
}

Z80_INLINE uint8_t decrement(Cpu *cpu, uint8_t value) {
    const uint8_t result = value - 1;
    set_flags(cpu, (cpu->f & FLAG_C) | sz53(result) | ((value ^ result) & FLAG_H) |
                       (result == 0x7F ? FLAG_PV : 0) | FLAG_N);
    return result;
}

Z80_INLINE uint16_t add16(Cpu *cpu, unsigned left, unsigned right) {
    const unsigned sum = left + right;
    idle_refresh(cpu, 7);
    cpu->z80->memptr = (uint16_t)(left + 1);
    set_flags(cpu, (cpu->f & FLAGS_SZP) | (sum >> 8 & FLAGS_53) |
                       ((left ^ right ^ sum) >> 8 & FLAG_H) | sum >> 16);
    return (uint16_t)sum;
}

/* ADC HL and SBC HL. */
Z80_INLINE void add16_with_carry(Cpu *cpu, unsigned value, bool subtract) {
    const unsigned addend = value + (cpu->f & FLAG_C);
    const unsigned result = subtract ? cpu->hl - addend : cpu->hl + addend;
    idle_refresh(cpu, 7);
    cpu->z80->memptr = cpu->hl + 1;
    set_flags(cpu, (result >> 8 & (FLAG_S | FLAGS_53)) | ((uint16_t)result == 0 ? FLAG_Z : 0) |
                       carry_flags((cpu->hl ^ value ^ result) >> 8) | (subtract ? FLAG_N : 0));
    cpu->hl = (uint16_t)result;
}

/* In the order of their opcodes. */
typedef enum { RLC, RRC, RL, RR, SLA, SRA, SLL, SRL } Shift;

/* The shifted byte, with the carry out in bit 8. */
Z80_INLINE unsigned shifted(Shift shift, unsigned value, unsigned carry) {
    const unsigned right = value >> 1 | (value & 1) << 8;
    switch (shift) {
    case RLC: return value << 1 | value >> 7;
    case RRC: return right | (value & 1) << 7;
    case RL: return value << 1 | carry;
    case RR: return right | carry << 7;
    case SLA: return value << 1;
    case SRA: return right | (value & 0x80);
    case SLL: return value << 1 | 1;
    default: return right;
    }
}

Z80_INLINE uint8_t shift_byte(Cpu *cpu, Shift shift, uint8_t value) {
    const unsigned result = shifted(shift, value, cpu->f & FLAG_C);
    set_flags(cpu, sz53p[(uint8_t)result] | result >> 8);
    return (uint8_t)result;
}

Z80_INLINE void rotate_a(Cpu *cpu, Shift shift) {
    const unsigned result = shifted(shift, cpu->a, cpu->f & FLAG_C);
    cpu->a = (uint8_t)result;
    set_flags(cpu, (cpu->f & FLAGS_SZP) | (result & FLAGS_53) | result >> 8);
}

/* Bits 3 and 5 come from `leak`: the register tested, or MEMPTR's high byte for memory. */
Z80_INLINE void test_bit(Cpu *cpu, unsigned bit, uint8_t value, uint8_t leak) {
    set_flags(cpu, (cpu->f & FLAG_C) | FLAG_H | (sz53p[value & 1U << bit] & FLAGS_SZP) |
                       (leak & FLAGS_53));
}

Z80_INLINE void decimal_adjust(Cpu *cpu) {
    const bool carry = (cpu->f & FLAG_C) || cpu->a > 0x99;
    const bool half = (cpu->f & FLAG_H) || (cpu->a & 15) > 9;
    const unsigned correction = (carry ? 0x60 : 0) | (half ? 0x06 : 0);
    const uint8_t result = (uint8_t)(cpu->f & FLAG_N ? cpu->a - correction : cpu->a + correction);
    set_flags(cpu, sz53p[result] | ((cpu->a ^ result) & FLAG_H) | (cpu->f & FLAG_N) | carry);
    cpu->a = result;
}

Z80_INLINE void complement(Cpu *cpu) {
    cpu->a = ~cpu->a;
    set_flags(cpu, (cpu->f & (FLAGS_SZP | FLAG_C)) | (cpu->a & FLAGS_53) | FLAG_H | FLAG_N);
}

/* SCF and CCF. The old bits 3 and 5 survive unless the instruction before wrote the flags.
 * A prefix does not count as an instruction. */
Z80_INLINE void force_carry(Cpu *cpu, bool indexed, unsigned half_and_carry) {
    const unsigned kept = cpu->wrote_flags_at == cpu->fetches - 1 - indexed ? 0 : cpu->f;
    set_flags(cpu, (cpu->f & FLAGS_SZP) | ((kept | cpu->a) & FLAGS_53) | half_and_carry);
}

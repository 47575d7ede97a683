/* The instructions behind the ED prefix. Part of core.h. */
#pragma once

#include "emu/z80/alu.h"
#include "emu/z80/operands.h"

/* Goes back to run a block instruction again. Bits 3 and 5 then show PC's high byte. */
Z80_INLINE void repeat_block(Cpu *cpu, uint16_t address_on_bus) {
    idle(cpu, address_on_bus, 5);
    cpu->pc -= 2;
    cpu->z80->memptr = cpu->pc + 1;
    cpu->f = (cpu->f & ~FLAGS_53) | (cpu->pc >> 8 & FLAGS_53);
}

/* Counts BC down. Gives P/V, and bits 3 and 5 as taken from bits 3 and 1 of `leak`. */
Z80_INLINE unsigned count_down(Cpu *cpu, unsigned leak) {
    cpu->bc--;
    return (cpu->bc != 0 ? FLAG_PV : 0) | (leak & FLAG_3) | (leak << 4 & FLAG_5);
}

Z80_INLINE void block_load(Cpu *cpu, int step, bool repeat) {
    const uint8_t value = read_byte(cpu, cpu->hl);
    write_byte(cpu, cpu->de, value);
    idle(cpu, cpu->de, 2);
    set_flags(cpu, (cpu->f & (FLAG_S | FLAG_Z | FLAG_C)) | count_down(cpu, value + cpu->a));
    if (repeat && cpu->bc != 0) {
        repeat_block(cpu, cpu->de);
    }
    cpu->hl += step;
    cpu->de += step;
}

Z80_INLINE void block_compare(Cpu *cpu, int step, bool repeat) {
    const unsigned carry = cpu->f & FLAG_C;
    const uint8_t difference = subtract8(cpu, cpu->a, read_byte(cpu, cpu->hl), 0);
    idle(cpu, cpu->hl, 5);
    set_flags(cpu, (cpu->f & (FLAG_S | FLAG_Z | FLAG_H | FLAG_N)) | carry |
                       count_down(cpu, difference - (cpu->f & FLAG_H ? 1 : 0)));
    cpu->z80->memptr += step;
    if (repeat && cpu->bc != 0 && difference != 0) {
        repeat_block(cpu, cpu->hl);
    }
    cpu->hl += step;
}

/* The common end of INI, OUTI and their kin, once B has been counted down. */
Z80_INLINE void finish_block_io(Cpu *cpu, uint8_t value, uint8_t addend, bool repeat,
                                uint16_t address_on_bus) {
    const uint8_t b = cpu->bc >> 8;
    const unsigned sum = value + addend;
    set_flags(cpu, sz53(b) | (value >> 6 & FLAG_N) | (sum > 0xFF ? FLAG_H | FLAG_C : 0) |
                       (sz53p[(sum & 7) ^ b] & FLAG_PV));
    if (repeat && b != 0) {
        /* The extra cycles pass B through the ALU once more, which shows in H and P/V. */
        const int nudge = cpu->f & FLAG_N ? -1 : 1;
        const uint8_t nudged = (uint8_t)(cpu->f & FLAG_C ? b + nudge : b);
        repeat_block(cpu, address_on_bus);
        cpu->f = ((cpu->f & ~FLAG_H) | ((b ^ nudged) & FLAG_H)) ^ (~sz53p[nudged & 7] & FLAG_PV);
    }
}

Z80_INLINE void block_in(Cpu *cpu, int step, bool repeat) {
    idle_refresh(cpu, 1);
    const uint8_t value = port_in(cpu, cpu->bc);
    write_byte(cpu, cpu->hl, value);
    cpu->z80->memptr = (uint16_t)(cpu->bc + step);
    cpu->bc -= 0x100;
    finish_block_io(cpu, value, (uint8_t)(cpu->bc + step), repeat, cpu->hl);
    cpu->hl += step;
}

Z80_INLINE void block_out(Cpu *cpu, int step, bool repeat) {
    idle_refresh(cpu, 1);
    const uint8_t value = read_byte(cpu, cpu->hl);
    cpu->bc -= 0x100;
    cpu->z80->memptr = (uint16_t)(cpu->bc + step);
    port_out(cpu, cpu->bc, value);
    cpu->hl += step;
    finish_block_io(cpu, value, (uint8_t)cpu->hl, repeat, cpu->bc);
}

Z80_INLINE void execute_block(Cpu *cpu, uint8_t opcode) {
    const int step = opcode & 0x08 ? -1 : 1;
    const bool repeat = opcode & 0x10;
    switch (opcode & 3) {
    case 0: block_load(cpu, step, repeat); break;
    case 1: block_compare(cpu, step, repeat); break;
    case 2: block_in(cpu, step, repeat); break;
    default: block_out(cpu, step, repeat); break;
    }
}

Z80_INLINE void rotate_digits(Cpu *cpu, bool left) {
    const uint8_t value = read_byte(cpu, cpu->hl);
    idle(cpu, cpu->hl, 4);
    write_byte(cpu, cpu->hl,
               (uint8_t)(left ? value << 4 | (cpu->a & 15) : cpu->a << 4 | value >> 4));
    cpu->a = (cpu->a & 0xF0) | (left ? value >> 4 : value & 15);
    set_flags(cpu, (cpu->f & FLAG_C) | sz53p[cpu->a]);
    cpu->z80->memptr = cpu->hl + 1;
}

Z80_INLINE void load_a_special(Cpu *cpu, uint8_t value) {
    idle_refresh(cpu, 1);
    cpu->a = value;
    set_flags(cpu, (cpu->f & FLAG_C) | sz53(value) | (cpu->z80->iff2 ? FLAG_PV : 0));
    cpu->read_iff2_at = cpu->fetches;
}

/* ED 47 to ED 7F, in steps of 8. */
Z80_INLINE void execute_special(Cpu *cpu, unsigned row) {
    Z80 *z80 = cpu->z80;
    switch (row) {
    case 0: /* LD I,A */
        idle_refresh(cpu, 1);
        z80->i = cpu->a;
        break;
    case 1: /* LD R,A */
        idle_refresh(cpu, 1);
        z80->r = refresh_after(cpu->a, -cpu->fetches);
        break;
    case 2: load_a_special(cpu, z80->i); break;
    case 3: load_a_special(cpu, refresh_after(z80->r, cpu->fetches)); break;
    case 4: rotate_digits(cpu, false); break;
    case 5: rotate_digits(cpu, true); break;
    default: break;
    }
}

Z80_INLINE void input_register(Cpu *cpu, Operand target) {
    const uint8_t value = port_in(cpu, cpu->bc);
    cpu->z80->memptr = cpu->bc + 1;
    set_flags(cpu, (cpu->f & FLAG_C) | sz53p[value]);
    if (target != AT_HL) {
        set_register(cpu, target, false, value);
    }
}

Z80_INLINE uint16_t pair_value(const Cpu *cpu, unsigned pair) {
    switch (pair) {
    case 0: return cpu->bc;
    case 1: return cpu->de;
    case 2: return cpu->hl;
    default: return cpu->sp;
    }
}

Z80_INLINE void set_pair(Cpu *cpu, unsigned pair, uint16_t value) {
    switch (pair) {
    case 0: cpu->bc = value; break;
    case 1: cpu->de = value; break;
    case 2: cpu->hl = value; break;
    default: cpu->sp = value; break;
    }
}

Z80_INLINE void execute_extended(Cpu *cpu) {
    static const uint8_t interrupt_modes[4] = {0, 0, 1, 2};
    const uint8_t opcode = fetch_opcode(cpu);
    const unsigned row = opcode >> 3 & 7;
    if ((opcode & 0xE4) == 0xA0) {
        execute_block(cpu, opcode);
        return;
    }
    switch (opcode & 0xC7) {
    case 0x40: input_register(cpu, row); break;
    case 0x41: /* OUT (C),r */
        port_out(cpu, cpu->bc, row == AT_HL ? 0 : register_value(cpu, row, false));
        cpu->z80->memptr = cpu->bc + 1;
        break;
    case 0x42: add16_with_carry(cpu, pair_value(cpu, row >> 1), !(row & 1)); break;
    case 0x43: /* LD rr,(nn) and LD (nn),rr */
        if (row & 1) {
            set_pair(cpu, row >> 1, load_word_direct(cpu));
        } else {
            store_word_direct(cpu, pair_value(cpu, row >> 1));
        }
        break;
    case 0x44: cpu->a = subtract8(cpu, 0, cpu->a, 0); break; /* NEG */
    case 0x45:                                               /* RETN and RETI */
        cpu->z80->iff1 = cpu->z80->iff2;
        jump(cpu, pop(cpu));
        break;
    case 0x46: cpu->z80->im = interrupt_modes[row & 3]; break;
    case 0x47: execute_special(cpu, row); break;
    default: break; /* the rest do nothing */
    }
}

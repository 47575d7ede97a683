#include "tests/support/registers.h"

#include <criterion/criterion.h>

char *describe_registers(const Z80 *cpu) {
    return g_strdup_printf(
        "%04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x\n%02x %02x %d %d %d",
        cpu->af, cpu->bc, cpu->de, cpu->hl, cpu->af_alt, cpu->bc_alt, cpu->de_alt, cpu->hl_alt,
        cpu->ix, cpu->iy, cpu->sp, cpu->pc, cpu->memptr, cpu->i, cpu->r, cpu->iff1, cpu->iff2,
        cpu->im);
}

void expect_same_machine(const Spectrum *left, const Spectrum *right) {
    g_autofree char *left_registers = describe_registers(&left->cpu);
    g_autofree char *right_registers = describe_registers(&right->cpu);
    cr_expect_str_eq(left_registers, right_registers);
    cr_expect_eq(left->cpu.halted, right->cpu.halted);
    cr_expect_eq(left->frame_tstate, right->frame_tstate);
    cr_expect_eq(left->ula_port, right->ula_port);
    cr_expect_arr_eq(left->memory, right->memory, MEMORY_SIZE, "memory differs");
}

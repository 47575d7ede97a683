#include "tests/support/registers.h"

#include <glib.h>

char *describe_registers(const Z80 *cpu) {
    return g_strdup_printf(
        "%04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x\n%02x %02x %d %d %d",
        cpu->af, cpu->bc, cpu->de, cpu->hl, cpu->af_alt, cpu->bc_alt, cpu->de_alt, cpu->hl_alt,
        cpu->ix, cpu->iy, cpu->sp, cpu->pc, cpu->memptr, cpu->i, cpu->r, cpu->iff1, cpu->iff2,
        cpu->im);
}

#pragma once

#include "emu/spectrum.h"

/* The registers as the Fuse tests print them, up to the halted flag. */
char *describe_registers(const Z80 *cpu);

/* Memory, registers and the time within the frame. */
void expect_same_machine(const Spectrum *left, const Spectrum *right);

#pragma once

#include "emu/z80/state.h"

/* The registers as the Fuse tests print them, up to the halted flag. */
char *describe_registers(const Z80 *cpu);

/* The Z80 core on 64K of plain RAM, with a log of the bus in the Fuse tests' notation. */
#pragma once

#include "emu/z80/state.h"

#include <glib.h>

typedef struct {
    uint8_t memory[0x10000];
    int port_input; /* what every port reads; if negative, the high byte of its address */
    GString *log;
} FlatBus;

FlatBus *flat_bus_new();
void flat_bus_free(FlatBus *bus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FlatBus, flat_bus_free)

/* Runs whole instructions from time 0 until `tstates` have passed. Returns the time. */
uint32_t flat_bus_run(FlatBus *bus, Z80 *cpu, uint32_t tstates);

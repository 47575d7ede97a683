#include "tests/emu/flat_bus.h"

#include "emu/ula.h"

typedef FlatBus *Z80Bus;

static bool bus_may_wait(uint16_t) {
    return true;
}

static unsigned bus_wait(FlatBus *bus, uint16_t address, uint32_t t) {
    g_string_append_printf(bus->log, "%5u MC %04x\n", t, address);
    return 0;
}

static uint8_t bus_peek(FlatBus *bus, uint16_t address) {
    return bus->memory[address];
}

static uint8_t bus_read(FlatBus *bus, uint16_t address, uint32_t t) {
    g_string_append_printf(bus->log, "%5u MR %04x %02x\n", t, address, bus->memory[address]);
    return bus->memory[address];
}

static void bus_write(FlatBus *bus, uint16_t address, uint8_t value, uint32_t t) {
    g_string_append_printf(bus->log, "%5u MW %04x %02x\n", t, address, value);
    bus->memory[address] = value;
}

/* The contention points are the real machine's, so the vectors test those too. */
static uint32_t log_port(FlatBus *bus, const char *type, uint16_t port, uint8_t value, uint32_t t) {
    for (unsigned i = 0; i < 4; i++) {
        if (i == 1) {
            g_string_append_printf(bus->log, "%5u %s %04x %02x\n", t + i, type, port, value);
        }
        if (ula_port_contention(port) >> i & 1) {
            g_string_append_printf(bus->log, "%5u PC %04x\n", t + i, port);
        }
    }
    return t + 4;
}

static Z80PortRead bus_in(FlatBus *bus, uint16_t port, uint32_t t) {
    const uint8_t value = (uint8_t)(bus->port_input < 0 ? port >> 8 : bus->port_input);
    return (Z80PortRead){.t = log_port(bus, "PR", port, value, t), .value = value};
}

static uint32_t bus_out(FlatBus *bus, uint16_t port, uint8_t value, uint32_t t) {
    return log_port(bus, "PW", port, value, t);
}

static bool bus_stops_at(FlatBus *, uint16_t) {
    return false;
}

#include "emu/z80/core.h"

FlatBus *flat_bus_new() {
    FlatBus *bus = g_new0(FlatBus, 1);
    bus->port_input = -1;
    bus->log = g_string_new("");
    return bus;
}

void flat_bus_free(FlatBus *bus) {
    g_string_free(bus->log, TRUE);
    g_free(bus);
}

uint32_t flat_bus_run(FlatBus *bus, Z80 *cpu, uint32_t tstates) {
    uint32_t t = 0;
    while (t < tstates) {
        t = z80_run(cpu, bus, t, tstates);
    }
    return t;
}

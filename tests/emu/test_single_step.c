/* SingleStepTests/z80: the authority on registers and flags. */
#include "tests/emu/flat_bus.h"
#include "tests/support/inputs.h"
#include "tests/support/registers.h"

#include <criterion/criterion.h>
#include <jansson.h>

static unsigned field(const json_t *state, const char *name) {
    return (unsigned)json_integer_value(json_object_get(state, name));
}

static unsigned item(const json_t *array, size_t index) {
    return (unsigned)json_integer_value(json_array_get(array, index));
}

static Z80 cpu_from(const json_t *state) {
    return (Z80){
        .af = field(state, "a") << 8 | field(state, "f"),
        .bc = field(state, "b") << 8 | field(state, "c"),
        .de = field(state, "d") << 8 | field(state, "e"),
        .hl = field(state, "h") << 8 | field(state, "l"),
        .af_alt = field(state, "af_"),
        .bc_alt = field(state, "bc_"),
        .de_alt = field(state, "de_"),
        .hl_alt = field(state, "hl_"),
        .ix = field(state, "ix"),
        .iy = field(state, "iy"),
        .sp = field(state, "sp"),
        .pc = field(state, "pc"),
        .memptr = field(state, "wz"),
        .i = field(state, "i"),
        .r = field(state, "r"),
        .im = field(state, "im"),
        .iff1 = field(state, "iff1"),
        .iff2 = field(state, "iff2"),
        .wrote_flags = field(state, "q") != 0,
        .defer_interrupt = field(state, "ei"),
        .read_iff2 = field(state, "p"),
    };
}

static char *describe(const Z80 *cpu, unsigned q, unsigned tstates) {
    g_autofree char *registers = describe_registers(cpu);
    return g_strdup_printf("%s q=%02x ei=%d p=%d t=%u", registers, q, cpu->defer_interrupt,
                           cpu->read_iff2, tstates);
}

static void check_traffic(const json_t *test, const FlatBus *bus, const char *name) {
    size_t i = 0;
    const json_t *entry = nullptr;
    json_array_foreach(json_object_get(json_object_get(test, "final"), "ram"), i, entry) {
        cr_expect_eq(bus->memory[item(entry, 0)], item(entry, 1), "%s: memory differs", name);
    }
    json_array_foreach(json_object_get(test, "ports"), i, entry) {
        const bool read = json_string_value(json_array_get(entry, 2))[0] == 'r';
        g_autofree char *event =
            g_strdup_printf("%s %04x %02x", read ? "PR" : "PW", item(entry, 0), item(entry, 1));
        cr_expect(strstr(bus->log->str, event), "%s: no %s", name, event);
    }
}

static void check_case(const json_t *test, FlatBus *bus) {
    const char *name = json_string_value(json_object_get(test, "name"));
    const json_t *initial = json_object_get(test, "initial");
    const json_t *final = json_object_get(test, "final");
    size_t i = 0;
    const json_t *cell = nullptr;
    json_array_foreach(json_object_get(initial, "ram"), i, cell) {
        bus->memory[item(cell, 0)] = item(cell, 1);
    }
    bus->port_input = (int)item(json_array_get(json_object_get(test, "ports"), 0), 1);
    g_string_truncate(bus->log, 0);

    Z80 cpu = cpu_from(initial);
    const uint32_t tstates = flat_bus_run(bus, &cpu, 1);

    const Z80 expected = cpu_from(final);
    g_autofree char *got = describe(&cpu, cpu.wrote_flags ? cpu.af & 0xFF : 0, tstates);
    g_autofree char *want = describe(&expected, field(final, "q"), field(test, "tstates"));
    cr_expect_str_eq(got, want, "%s\n got %s\nwant %s", name, got, want);
    check_traffic(test, bus, name);
}

Test(z80, passes_the_single_step_vectors) {
    g_autofree char *text = read_vectors("z80-single-step.jsonl");
    g_autoptr(FlatBus) bus = flat_bus_new();
    const char *end = text + strlen(text);
    int cases = 0;
    for (const char *line = text; line < end; cases++) {
        const char *newline = memchr(line, '\n', end - line);
        json_auto_t *test = json_loadb(line, newline - line, 0, nullptr);
        cr_assert_not_null(test);
        check_case(test, bus);
        line = newline + 1;
    }
    cr_assert_eq(cases, 19248);
}

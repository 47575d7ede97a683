/* Fuse's core tests: the authority on when each bus access happens. */
#include "tests/emu/flat_bus.h"
#include "tests/support/inputs.h"
#include "tests/support/registers.h"

#include <criterion/criterion.h>

/* Where the two sets disagree we follow the single-step set, which is the newer. Each case here
 * must differ from Fuse in just these bits; its bus events are compared like any other's. */
static const struct {
    const char *name;
    uint8_t flags;
    uint16_t pc, memptr;
} disagreements[] = {
    /* Fuse leaves PC on a HALT. The chip has moved past it. */
    {"76", .pc = 0x0001},
    /* These stop inside a repeating block instruction. The chip's extra cycles then set MEMPTR to
     * PC + 1 and change flags 3, 5, H and P/V; Fuse leaves them as after the last round. */
    {"edb2_1", .flags = 0x0C, .memptr = 0x0A40},
    {"edb3_1", .flags = 0x14, .memptr = 0x02E0},
    {"edb9_2", .flags = 0x08},
    {"edba_1", .memptr = 0x069F},
    {"edbb_1", .flags = 0x14, .memptr = 0x033B},
};

static long next_number(char **text, int base) {
    return strtol(*text, text, base);
}

static Z80 parse_cpu(char **text) {
    Z80 cpu = {};
    uint16_t *const pairs[] = {&cpu.af,     &cpu.bc,     &cpu.de,     &cpu.hl, &cpu.af_alt,
                               &cpu.bc_alt, &cpu.de_alt, &cpu.hl_alt, &cpu.ix, &cpu.iy,
                               &cpu.sp,     &cpu.pc,     &cpu.memptr};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        *pairs[i] = next_number(text, 16);
    }
    cpu.i = next_number(text, 16);
    cpu.r = next_number(text, 16);
    cpu.iff1 = next_number(text, 10);
    cpu.iff2 = next_number(text, 10);
    cpu.im = next_number(text, 10);
    cpu.halted = next_number(text, 10);
    return cpu;
}

/* Runs of "address byte... -1", up to a lone -1 or the end. */
static void parse_memory(char *text, uint8_t *memory) {
    while (text[strspn(text, " \n")] != '\0') {
        long address = next_number(&text, 16);
        for (long byte = 0; address >= 0 && (byte = next_number(&text, 16)) >= 0; address++) {
            memory[(uint16_t)address] = byte;
        }
    }
}

/* Fuse's harness fills memory with this, and a few cases read it. */
static void fill_memory(uint8_t *memory) {
    for (int address = 0; address < 0x10000; address += 4) {
        memcpy(memory + address, (uint8_t[]){0xDE, 0xAD, 0xBE, 0xEF}, 4);
    }
}

static void allow_for_disagreement(const char *name, Z80 *cpu) {
    for (size_t i = 0; i < G_N_ELEMENTS(disagreements); i++) {
        if (strcmp(disagreements[i].name, name) == 0) {
            cpu->af ^= disagreements[i].flags;
            cpu->pc ^= disagreements[i].pc;
            cpu->memptr ^= disagreements[i].memptr;
        }
    }
}

static void check_case(char *input, char *expected) {
    g_autofree char *name = g_strndup(input, strcspn(input, "\n"));
    cr_assert(g_str_has_prefix(expected, name));
    input += strlen(name) + 1;
    expected += strlen(name) + 1;

    g_autoptr(FlatBus) bus = flat_bus_new();
    Z80 cpu = parse_cpu(&input);
    const long deadline = next_number(&input, 10);
    fill_memory(bus->memory);
    parse_memory(input, bus->memory);
    g_autofree uint8_t *memory = g_memdup2(bus->memory, sizeof bus->memory);
    const uint32_t tstates = flat_bus_run(bus, &cpu, deadline);
    allow_for_disagreement(name, &cpu);

    g_autofree char *registers = describe_registers(&cpu);
    g_string_append_printf(bus->log, "%s %d %u", registers, cpu.halted, tstates);
    if (strncmp(expected, bus->log->str, bus->log->len) != 0) {
        cr_expect_fail("%s: got\n%s\nbut expected\n%s", name, bus->log->str, expected);
        return;
    }
    cr_expect(!g_ascii_isdigit(expected[bus->log->len]), "%s: wrong length", name);
    parse_memory(expected + bus->log->len, memory);
    cr_expect_arr_eq(bus->memory, memory, sizeof bus->memory, "%s: memory differs", name);
}

Test(z80, passes_the_fuse_vectors_with_their_bus_timing) {
    g_autofree char *input_text = read_vectors("fuse-tests.in");
    g_autofree char *expected_text = read_vectors("fuse-tests.expected");
    g_auto(GStrv) inputs = g_strsplit(g_strstrip(input_text), "\n\n", 0);
    g_auto(GStrv) expected = g_strsplit(g_strstrip(expected_text), "\n\n", 0);
    cr_assert_eq(g_strv_length(inputs), 1356);
    cr_assert_eq(g_strv_length(expected), 1356);
    for (size_t i = 0; inputs[i]; i++) {
        check_case(g_strchug(inputs[i]), g_strchug(expected[i]));
    }
}

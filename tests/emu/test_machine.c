/* The ULA and the interrupt, through short programs. Expected times are worked out by hand. */
#include "tests/support/inputs.h"
#include "tests/support/registers.h"

#include <criterion/criterion.h>

enum { NOP = 0x00, HALT = 0x76, EI = 0xFB };

/* Runs one instruction, or takes one interrupt, and gives its length. */
static uint64_t step(Spectrum *spectrum) {
    const uint64_t before = spectrum_now(spectrum);
    spectrum_run(spectrum, before + 1, (Probes){});
    return spectrum_now(spectrum) - before;
}

static uint64_t length_at(const Spectrum *start, uint32_t t) {
    g_autofree Spectrum *spectrum = g_memdup2(start, sizeof *start);
    spectrum->frame_tstate = t;
    return step(spectrum);
}

Test(machine, contends_the_lower_ram_while_the_screen_is_fetched) {
    static const struct {
        uint32_t t, delay;
    } cases[] = {{14334, 0}, {14335, 6}, {14336, 5}, {14340, 1}, {14341, 0},
                 {14342, 0}, {14343, 6}, {14455, 6}, {14463, 0}, {14558, 0},
                 {14559, 6}, {57119, 6}, {57244, 1}, {57343, 0}};
    g_autofree Spectrum *spectrum = NEW_PROGRAM(NOP);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        spectrum->cpu.pc = 0x7FFF;
        cr_expect_eq(length_at(spectrum, cases[i].t), 4 + cases[i].delay, "at %u", cases[i].t);
        spectrum->cpu.pc = 0x8000;
        cr_expect_eq(length_at(spectrum, cases[i].t), 4);
    }
}

Test(machine, contends_ports_by_their_address_and_their_low_bit) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xED, 0x78); /* IN A,(C): I/O begins after 8 */
    static const struct {
        uint16_t port;
        uint32_t length;
    } cases[] = {{0x80FF, 12}, {0x80FE, 17}, {0x40FE, 18}, {0x40FF, 24}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        spectrum->cpu.bc = cases[i].port;
        cr_expect_eq(length_at(spectrum, 14335 - 8), cases[i].length, "port %04X", cases[i].port);
    }
}

static uint8_t input(Spectrum *spectrum, uint16_t port, uint32_t t) {
    spectrum->cpu.pc = PROGRAM_START;
    spectrum->cpu.bc = port;
    spectrum->frame_tstate = t;
    step(spectrum);
    return spectrum->cpu.af >> 8;
}

Test(machine, floats_the_screen_onto_ports_that_nobody_answers) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xED, 0x78); /* the bus is read after 11 */
    memcpy(spectrum->memory + 0x4000, (uint8_t[]){1, 3, 5}, 3);
    memcpy(spectrum->memory + 0x5800, (uint8_t[]){2, 4, 6}, 3);
    static const uint8_t expected[] = {0xFF, 1, 2, 3, 4, 0xFF, 0xFF, 0xFF, 0xFF, 5, 6};
    for (uint32_t i = 0; i < sizeof expected; i++) {
        cr_expect_eq(input(spectrum, 0x00FF, 14337 + i - 11), expected[i], "at %u", 14337 + i);
    }
    cr_expect_eq(input(spectrum, 0x00FF, 60000), 0xFF);
}

Test(machine, reads_the_keyboard_and_the_joystick) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xED, 0x78);
    cr_expect_eq(input(spectrum, 0x001F, 100), 0);
    spectrum->keys = KEY_BIT(KEY_D) | KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_FIRE) | KEY_BIT(KEY_LEFT);
    cr_expect_eq(input(spectrum, 0xFDFE, 100), 0xBB);
    cr_expect_eq(input(spectrum, 0x7FFE, 100), 0xBE);
    cr_expect_eq(input(spectrum, 0x7DFE, 100), 0xBA);
    cr_expect_eq(input(spectrum, 0xFEFE, 100), 0xBF);
    cr_expect_eq(input(spectrum, 0x001F, 100), 0x12);
    spectrum->ula_port = ULA_EAR;
    cr_expect_eq(input(spectrum, 0xFEFE, 100), 0xFF);
}

Test(machine, keeps_its_rom) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0x22, 0xFF, 0x3F); /* LD (3FFF),HL */
    const uint8_t last = spectrum->memory[0x3FFF];
    spectrum->cpu.hl = 0x5500 | (uint8_t)~last;
    step(spectrum);
    cr_expect_eq(spectrum->memory[0x3FFF], last);
    cr_expect_eq(spectrum->memory[0x4000], 0x55);
}

Test(machine, takes_an_interrupt_in_each_mode) {
    for (uint8_t mode = 0; mode < 3; mode++) {
        g_autofree Spectrum *spectrum = NEW_PROGRAM(NOP);
        spectrum->cpu.iff1 = spectrum->cpu.iff2 = true;
        spectrum->cpu.im = mode;
        spectrum->cpu.i = 0x90;
        memcpy(spectrum->memory + 0x90FF, (uint8_t[]){0x34, 0xC2}, 2);
        cr_expect_eq(length_at(spectrum, 32), 4, "the line is low for only 32 T-states");
        spectrum->frame_tstate = 31;
        cr_expect_eq(step(spectrum), mode == 2 ? 19 : 13);
        cr_expect_eq(spectrum->cpu.pc, mode == 2 ? 0xC234 : 0x0038);
        cr_expect_eq(memory_word(spectrum->memory, spectrum->cpu.sp), PROGRAM_START);
        cr_expect(!spectrum->cpu.iff1 && !spectrum->cpu.iff2);
        cr_expect_eq(spectrum->cpu.r, 1);
    }
}

Test(machine, holds_an_interrupt_back_after_ei_and_stray_prefixes) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(EI, 0xDD, 0xFD, NOP, NOP);
    spectrum->frame_tstate = 0;
    spectrum_run(spectrum, 17, (Probes){});
    cr_expect_eq(spectrum->cpu.pc, 0x0038);
    cr_expect_eq(memory_word(spectrum->memory, spectrum->cpu.sp), PROGRAM_START + 4);
}

Test(machine, wakes_from_halt_at_the_next_frame) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(EI, HALT);
    spectrum_run(spectrum, TSTATES_PER_FRAME, (Probes){});
    cr_expect(spectrum->cpu.halted);
    cr_expect_eq(spectrum->cpu.r, (TSTATES_PER_FRAME - 100) / 4 % 128);
    step(spectrum);
    cr_expect_not(spectrum->cpu.halted);
    cr_expect_eq(memory_word(spectrum->memory, spectrum->cpu.sp), PROGRAM_START + 2);
}

Test(machine, loses_iff2_from_ld_a_i_when_interrupted) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xED, 0x57);
    spectrum->cpu.iff1 = spectrum->cpu.iff2 = true;
    spectrum->frame_tstate = TSTATES_PER_FRAME - 4;
    step(spectrum);
    cr_expect(spectrum->cpu.af & FLAG_PV);
    step(spectrum);
    cr_expect_not(spectrum->cpu.af & FLAG_PV);
}

Test(machine, stops_on_arriving_at_a_watched_address) {
    g_autofree Spectrum *spectrum = NEW_PROGRAM(NOP, 0x18, 0xFD); /* a loop of 16 T-states */
    g_autofree Watch *watch = g_new0(Watch, 1);
    watch->at[PROGRAM_START] = 7;
    cr_expect_eq(spectrum_run(spectrum, 1000, (Probes){.watch = watch}), 7);
    cr_expect_eq(spectrum_now(spectrum), 116);
    cr_expect_eq(spectrum_run(spectrum, 132, (Probes){.watch = watch}), 7, "even at the deadline");
    cr_expect_eq(spectrum_run(spectrum, 133, (Probes){.watch = watch}), 0);
}

Test(machine, gives_the_same_result_however_a_run_is_cut_up) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 40; trial++) {
        g_autofree Spectrum *whole = NEW_PROGRAM(NOP);
        for (int address = ROM_SIZE; address < MEMORY_SIZE; address++) {
            const uint8_t byte = g_rand_int(random);
            whole->memory[address] = byte == HALT ? EI : byte;
        }
        g_autofree Spectrum *cut = g_memdup2(whole, sizeof *whole);
        const uint64_t end = 3 * TSTATES_PER_FRAME;
        spectrum_run(whole, end, (Probes){});
        while (spectrum_now(cut) < end) {
            const uint64_t next = spectrum_now(cut) + g_rand_int_range(random, 1, 40);
            spectrum_run(cut, MIN(next, end), (Probes){});
        }
        expect_same_machine(whole, cut);
    }
}

Test(machine, boots_opense) {
    g_autofree Spectrum *spectrum = new_spectrum();
    spectrum_run(spectrum, 200 * TSTATES_PER_FRAME, (Probes){});
    const uint16_t frames = memory_word(spectrum->memory, 0x5C78); /* its interrupt counts them */
    spectrum_run(spectrum, 250 * TSTATES_PER_FRAME, (Probes){});
    cr_expect_eq(memory_word(spectrum->memory, 0x5C78) - frames, 50);
}

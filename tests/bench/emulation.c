/* Our machine, with contention and the hook's watch, against libz80ex on flat memory with neither.
 */
#include "tests/bench/bench.h"

#include <string.h>
#include <z80ex/z80ex.h>

enum { ROUNDS = 9, TSTATES = 15 * TSTATES_PER_SECOND };

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *, Z80EX_WORD address, [[maybe_unused]] int m1,
                              void *memory) {
    return ((uint8_t *)memory)[address];
}

static void write_memory(Z80EX_CONTEXT *, Z80EX_WORD address, Z80EX_BYTE value, void *memory) {
    if (address >= ROM_SIZE) {
        ((uint8_t *)memory)[address] = value;
    }
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *, Z80EX_WORD, void *) {
    return 0xFF;
}

static void write_port(Z80EX_CONTEXT *, Z80EX_WORD, Z80EX_BYTE, void *) {
}

static double time_z80ex(const Spectrum *start) {
    g_autofree uint8_t *memory = g_memdup2(start->memory, MEMORY_SIZE);
    Z80EX_CONTEXT *cpu = z80ex_create(read_memory, memory, write_memory, memory, read_port, nullptr,
                                      write_port, nullptr, nullptr, nullptr);
    /* The game is between two routines, where no other register matters. */
    z80ex_set_reg(cpu, regPC, start->cpu.pc);
    z80ex_set_reg(cpu, regSP, start->cpu.sp);
    const double began = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    for (int t = 0; t < TSTATES;) {
        t += z80ex_step(cpu);
    }
    const double seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - began;
    z80ex_destroy(cpu);
    return seconds;
}

static double time_ours(const Game *start) {
    g_autofree Game *game = g_memdup2(start, sizeof *game);
    const uint64_t end = spectrum_now(&game->spectrum) + TSTATES;
    const double began = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    while (game_run(game, end, (Probes){}) != GAME_DEADLINE) {
    }
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID) - began;
}

int main() {
    static const int rooms[] = {0x2F, 0x0E, 0x88, 0x8C}; /* from empty to the slowest */
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        g_autoptr(GameFile) file = open_in_room(rooms[i]);
        game_step(&file->game, (Probes){});
        double ours[ROUNDS];
        double theirs[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = time_ours(&file->game);
            theirs[round] = time_z80ex(&file->game.spectrum);
        }
        const double our_mhz = TSTATES / percentile(ours, ROUNDS, 50) / 1e6;
        const double their_mhz = TSTATES / percentile(theirs, ROUNDS, 50) / 1e6;
        printf("room 0x%02X: %4.0f MHz, libz80ex %4.0f MHz: %.2f x\n", rooms[i], our_mhz, their_mhz,
               our_mhz / their_mhz);
    }
    return 0;
}

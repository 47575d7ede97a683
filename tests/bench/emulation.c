/* Our machine, with contention and the hook's watch, against libz80ex on flat memory with neither.
 */
#include "tests/bench/bench.h"

#include <string.h>
#include <z80ex/z80ex.h>

enum { ROUNDS = 3, SECONDS = 15, KEMPSTON_BIT = 0x20 };

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *, Z80EX_WORD address, int, void *memory) {
    return ((uint8_t *)memory)[address];
}

static void write_memory(Z80EX_CONTEXT *, Z80EX_WORD address, Z80EX_BYTE value, void *memory) {
    if (address >= ROM_SIZE) {
        ((uint8_t *)memory)[address] = value;
    }
}

/* No key is held, and nor is the joystick. */
static Z80EX_BYTE read_port(Z80EX_CONTEXT *, Z80EX_WORD port, void *) {
    return port & 1 && !(port & KEMPSTON_BIT) ? 0 : 0xFF;
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *, void *) {
    return 0xFF;
}

static void write_port(Z80EX_CONTEXT *, Z80EX_WORD, Z80EX_BYTE, void *) {
}

static void set_registers(Z80EX_CONTEXT *cpu, const Z80 *from) {
    const Z80EX_WORD values[] = {
        [regAF] = from->af,      [regBC] = from->bc,      [regDE] = from->de,
        [regHL] = from->hl,      [regAF_] = from->af_alt, [regBC_] = from->bc_alt,
        [regDE_] = from->de_alt, [regHL_] = from->hl_alt, [regIX] = from->ix,
        [regIY] = from->iy,      [regPC] = from->pc,      [regSP] = from->sp,
        [regI] = from->i,        [regR] = from->r,        [regR7] = from->r & 0x80,
        [regIM] = from->im,      [regIFF1] = from->iff1,  [regIFF2] = from->iff2};
    for (Z80_REG_T name = regAF; name <= regIFF2; name++) {
        z80ex_set_reg(cpu, name, values[name]);
    }
}

static double z80ex_mhz(const Spectrum *start) {
    constexpr int frames = SECONDS * TSTATES_PER_SECOND / TSTATES_PER_FRAME;
    g_autofree uint8_t *memory = g_memdup2(start->memory, MEMORY_SIZE);
    Z80EX_CONTEXT *cpu = z80ex_create(read_memory, memory, write_memory, memory, read_port, nullptr,
                                      write_port, nullptr, read_vector, nullptr);
    set_registers(cpu, &start->cpu);
    const double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int frame = 0, t = 0; frame < frames; frame++, t -= TSTATES_PER_FRAME) {
        while (t < INTERRUPT_TSTATES) {
            const int taken = z80ex_int(cpu);
            t += taken ? taken : z80ex_step(cpu);
        }
        while (t < TSTATES_PER_FRAME) {
            t += z80ex_step(cpu);
        }
    }
    const double seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
    z80ex_destroy(cpu);
    return (double)frames * TSTATES_PER_FRAME / seconds / 1e6;
}

static bool report(const Game *start, bool busy) {
    g_autofree Game *game = g_new(Game, 1);
    const Tour tour = tour_plan(start, busy);
    double ours[TOUR_ROOMS * ROUNDS];
    double theirs[TOUR_ROOMS * ROUNDS];
    const size_t count = (size_t)tour.count * ROUNDS;
    for (size_t i = 0; i < count; i++) {
        if (!tour_enter(&tour, (int)i / ROUNDS, game)) {
            return false;
        }
        ours[i] = tour_emulated_mhz(game, SECONDS);
        theirs[i] = z80ex_mhz(&game->spectrum);
    }
    const double our_mhz = percentile(ours, count, 50);
    const double their_mhz = percentile(theirs, count, 50);
    printf("%-11s %-5s %5.0f MHz, libz80ex %4.0f MHz: %.2f x\n", start->profile->name,
           busy ? "busy" : "quiet", our_mhz, their_mhz, our_mhz / their_mhz);
    return true;
}

int main() {
    for (const Profile *const *profile = profiles; *profile; profile++) {
        g_autoptr(GameFile) file = bench_open(*profile);
        if (file && !(report(&file->game, false) && report(&file->game, true))) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

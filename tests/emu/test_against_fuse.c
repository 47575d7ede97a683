/* Fuse loads our .szx, and must then pass an address at the very same T-states as we do. */
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

TestSuite(fuse, .init = scratch_enter, .fini = scratch_leave);

static void compare_with_fuse(Spectrum *spectrum, uint16_t address, int passes) {
    save_machine("start.szx", spectrum);
    g_autofree char *output = shell_ok(
        "HOME=. SDL_VIDEODRIVER=dummy timeout -s KILL 60 fuse-sdl --no-sound --speed 10000 "
        "--machine 48 "
        "--rom-48 " OPENSE_ROM " --debugger-command '"
        "break %d\ncommands 1\nprint ula:tstates\nprint z80:r\nprint z80:de\ncontinue\nend\n"
        "break %d\nignore 2 %d\ncommands 2\nexit 0\nend' start.szx | grep ^0x",
        address, address, passes);
    g_auto(GStrv) lines = g_strsplit(output, "\n", 0);
    cr_assert_geq(g_strv_length(lines), 3U * passes);

    g_autofree Watch *watch = g_new0(Watch, 1);
    watch->at[address] = 1;
    for (int pass = 0; pass < passes; pass++) {
        cr_assert(spectrum_run(spectrum, spectrum_now(spectrum) + 5 * TSTATES_PER_SECOND,
                               (Probes){.watch = watch}));
        const long ours[3] = {spectrum->frame_tstate, spectrum->cpu.r, spectrum->cpu.de};
        for (int i = 0; i < 3; i++) {
            cr_assert_eq(strtol(lines[3 * pass + i], nullptr, 16), ours[i],
                         "pass %d, value %d: %s, not 0x%lx", pass, i, lines[3 * pass + i], ours[i]);
        }
    }
}

Test(fuse, agrees_on_contention_the_floating_bus_and_interrupts) {
    need_program("fuse-sdl");
    need_program("pasmo");
    g_free(shell_ok("pasmo --bin '" SOURCE_FOLDER "/tests/emu/timing.asm' timing.bin"));
    g_autoptr(GBytes) code = read_file("timing.bin");
    g_autofree Spectrum *spectrum = new_spectrum();
    memcpy(spectrum->memory + 0x6000, g_bytes_get_data(code, nullptr), g_bytes_get_size(code));
    spectrum->cpu.pc = 0x6001;
    compare_with_fuse(spectrum, 0x6000, 5000);
}

Test(fuse, agrees_on_every_tick_of_knight_lore) {
    need_program("fuse-sdl");
    g_autofree Game *game = start_real_game();
    visit_room(game, 0x8E); /* its ghost wanders by the R register */
    compare_with_fuse(&game->spectrum, game->profile->pc.drawn, 600);
}

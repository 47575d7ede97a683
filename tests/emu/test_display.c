#include "emu/display.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static uint8_t screen_colour(const Display *display, int x, int y) {
    return display->colours[BORDER_HEIGHT + y][BORDER_WIDTH + x];
}

Test(display, shows_ink_paper_bright_and_flash) {
    g_autofree Spectrum *spectrum = new_spectrum();
    g_autofree Display *display = g_new0(Display, 1);
    spectrum->memory[0x4000 + 0x0800 + 0x0200 + 0x20 + 3] = 0x80; /* line 64 + 2 + 8, column 3 */
    spectrum->memory[0x5800 + 9 * 32 + 3] = 0xC0 | 2 << 3 | 5;
    spectrum->ula_port = 6;
    for (spectrum->frames = 0; spectrum->frames < 33; spectrum->frames++) {
        const int swapped = spectrum->frames >= 16 && spectrum->frames < 32;
        display_paint_still(display, spectrum);
        cr_expect_eq(screen_colour(display, 24 + swapped, 74), COLOUR_BRIGHT | 5);
        cr_expect_eq(screen_colour(display, 25 - swapped, 74), COLOUR_BRIGHT | 2);
    }
    cr_expect_eq(screen_colour(display, -1, 74), 6);
    g_autofree uint8_t *rgba = g_malloc(DISPLAY_WIDTH * DISPLAY_HEIGHT * 4);
    display_to_rgba(display, false, rgba);
    cr_expect_arr_eq(rgba + (74 * 256 + 24) * 4, ((uint8_t[]){0, 255, 255, 255, 255, 0, 0, 255}),
                     8);
}

Test(display, shows_changes_where_the_beam_was) {
    /* OUT (FE),A and LD (HL),A, in the border before line 4, and then DI, HALT. */
    g_autofree Spectrum *spectrum = NEW_PROGRAM(0xD3, 0xFE, 0x77, 0xF3, 0x76);
    g_autofree Display *display = g_new0(Display, 1);
    spectrum->cpu.af = (4 << 3 | 2) << 8;
    spectrum->cpu.hl = 0x5800;
    spectrum->frame_tstate = FIRST_PIXEL_TSTATE + 4 * TSTATES_PER_LINE - 60;
    spectrum_run(spectrum, TSTATES_PER_FRAME, (Probes){.display = display});
    cr_expect_eq(screen_colour(display, 0, 3), 0);
    cr_expect_eq(screen_colour(display, 0, 4), 4);
    cr_expect_eq(screen_colour(display, SCREEN_WIDTH, 3), 0);
    cr_expect_eq(screen_colour(display, -1, 4), 2);
}

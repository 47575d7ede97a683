#include "emu/display.h"

#include <string.h>

enum {
    CELL_PIXELS = 8,
    CELL_TSTATES = 4,
    CELLS_PER_ROW = DISPLAY_WIDTH / CELL_PIXELS,
    BORDER_CELLS = BORDER_WIDTH / CELL_PIXELS,
    FIRST_CELL_TSTATE =
        FIRST_PIXEL_TSTATE - BORDER_HEIGHT * TSTATES_PER_LINE - BORDER_CELLS * CELL_TSTATES,
    FLASH_FRAMES = 16,
};

static void paint_cell(uint8_t *pixels, const Spectrum *spectrum, unsigned column, unsigned line) {
    const uint8_t attribute = spectrum->memory[ula_attribute_address(column, line)];
    const uint8_t bright = attribute & 0x40 ? COLOUR_BRIGHT : 0;
    const uint8_t paper_and_ink[2] = {(attribute >> 3 & 7) | bright, (attribute & 7) | bright};
    const bool swapped = (attribute & 0x80) && spectrum->frames / FLASH_FRAMES % 2;
    const uint8_t bits = spectrum->memory[ula_bitmap_address(column, line)] ^ (swapped ? 0xFF : 0);
    for (int x = 0; x < CELL_PIXELS; x++) {
        pixels[x] = paper_and_ink[bits >> (7 - x) & 1];
    }
}

/* How many cells the beam has begun before time t. */
static unsigned cells_before(uint32_t t) {
    if (t <= FIRST_CELL_TSTATE) {
        return 0;
    }
    const unsigned since = t - FIRST_CELL_TSTATE - 1;
    const unsigned in_row = MIN(since % TSTATES_PER_LINE / CELL_TSTATES + 1, CELLS_PER_ROW);
    return MIN(since / TSTATES_PER_LINE * CELLS_PER_ROW + in_row, DISPLAY_HEIGHT * CELLS_PER_ROW);
}

void display_paint_until(Display *display, const Spectrum *spectrum, uint32_t t) {
    for (const unsigned end = cells_before(t); display->cells_painted < end;) {
        const unsigned row = display->cells_painted / CELLS_PER_ROW;
        const size_t cell = display->cells_painted % CELLS_PER_ROW;
        uint8_t *pixels = &display->colours[row][cell * CELL_PIXELS];
        const unsigned line = row - BORDER_HEIGHT; /* both wrap round to huge in the border */
        const unsigned column = (unsigned)cell - BORDER_CELLS;
        if (line < SCREEN_HEIGHT && column < SCREEN_WIDTH / CELL_PIXELS) {
            paint_cell(pixels, spectrum, column, line);
        } else {
            memset(pixels, spectrum->ula_port & ULA_BORDER, CELL_PIXELS);
        }
        display->cells_painted++;
    }
}

void display_finish_frame(Display *display, const Spectrum *spectrum) {
    display_paint_until(display, spectrum, TSTATES_PER_FRAME);
    display->cells_painted = 0;
}

void display_paint_still(Display *display, const Spectrum *spectrum) {
    display->cells_painted = 0;
    display_finish_frame(display, spectrum);
}

void display_to_rgba(const Display *display, bool with_border, uint8_t *rgba) {
    const int left = with_border ? 0 : BORDER_WIDTH;
    const int top = with_border ? 0 : BORDER_HEIGHT;
    for (int y = top; y < DISPLAY_HEIGHT - top; y++) {
        for (int x = left; x < DISPLAY_WIDTH - left; x++) {
            const uint8_t colour = display->colours[y][x];
            const uint8_t level = colour & COLOUR_BRIGHT ? 0xFF : 0xD7;
            *rgba++ = colour & 2 ? level : 0;
            *rgba++ = colour & 4 ? level : 0;
            *rgba++ = colour & 1 ? level : 0;
            *rgba++ = 0xFF;
        }
    }
}

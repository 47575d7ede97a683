#include "app/sheets/sprite_sheet.h"

#include "app/files/png.h"
#include "app/raster.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = 14, CELL_WIDTH = 136, GAP = 4, PADDING = 6, MOST_ZOOM = 3 };
enum { HEADING_SIZE = 28, NUMBER_SIZE = 20, CAPTION_SIZE = 14 };
enum { WIDTH = COLUMNS * (CELL_WIDTH + GAP) + GAP, LABEL_WIDTH = CELL_WIDTH - 2 * PADDING };

static const uint32_t paper = 0x1C1C2C, card = 0x485078, gold = 0xFFD070, pale = 0xE0E4F0;

typedef struct {
    GArray *pixels; /* of three bytes each, top row first */
    const Typeface *face;
} Sheet;

/* The game draws ink even outside the mask. */
static uint32_t colour_of(uint8_t pixel) {
    return pixel & PIXEL_INK ? 0xFFFFFF : 0;
}

GBytes *sprite_as_png(const Sprite *sprite) {
    g_autofree uint8_t *rgba = g_malloc((size_t)sprite->width * (size_t)sprite->height * 4);
    uint8_t *next = rgba;
    for (int y = sprite->height - 1; y >= 0; y--) {
        for (int x = 0; x < sprite->width; x++, next += 4) {
            const uint8_t pixel = sprite_pixel(sprite, x, y);
            memset(next, (uint8_t)colour_of(pixel), 3);
            next[3] = pixel ? UINT8_MAX : 0;
        }
    }
    return png_encode(rgba, sprite->width, sprite->height, 4);
}

/* It lasts until the sheet is next lengthened. */
static Raster raster_of(const Sheet *sheet) {
    return (Raster){WIDTH, (int)(sheet->pixels->len / WIDTH), (uint8_t *)sheet->pixels->data};
}

static void fill(const Sheet *sheet, int left, int top, int width, int height, uint32_t colour) {
    const Raster raster = raster_of(sheet);
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            raster_blend(&raster, x, y, colour, UINT8_MAX);
        }
    }
}

/* Gives the top of the new strip. */
static int lengthen(const Sheet *sheet, int height) {
    const int top = raster_of(sheet).height;
    g_array_set_size(sheet->pixels, (guint)((top + height) * WIDTH));
    fill(sheet, 0, top, WIDTH, height, paper);
    return top;
}

/* It is made smaller if it would be wider than `room`. */
static void write_text(const Sheet *sheet, const char *text, int left, int baseline, int size,
                       int room, uint32_t colour) {
    const Raster raster = raster_of(sheet);
    const float scale = fminf(stbtt_ScaleForPixelHeight(&sheet->face->info, (float)size),
                              (float)room / (1 + typeface_width(sheet->face, text)));
    raster_write(&raster, sheet->face, text, (float)left, baseline, scale, colour);
}

static int zoom_for(const Sprite *sprite) {
    return CLAMP(CELL_WIDTH / sprite->width, 1, MOST_ZOOM);
}

static void draw_sprite(const Sheet *sheet, const Sprite *sprite, int middle, int bottom) {
    const int zoom = zoom_for(sprite);
    const int left = middle - sprite->width * zoom / 2;
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        if (sprite->pixels[i]) {
            fill(sheet, left + i % sprite->width * zoom, bottom - (i / sprite->width + 1) * zoom,
                 zoom, zoom, colour_of(sprite->pixels[i]));
        }
    }
}

static void add_row(const Sheet *sheet, const SheetEntry *entries, int count) {
    int tallest = 0;
    for (int i = 0; i < count; i++) {
        tallest = MAX(tallest, entries[i].sprite.height * zoom_for(&entries[i].sprite));
    }
    const int height = 2 * PADDING + tallest + NUMBER_SIZE + CAPTION_SIZE;
    const int top = lengthen(sheet, height + GAP);
    const int bottom = top + PADDING + tallest;
    for (int i = 0; i < count; i++) {
        const int left = GAP + i * (CELL_WIDTH + GAP);
        g_autofree char *number = g_strdup_printf("%d", entries[i].number);
        fill(sheet, left, top, CELL_WIDTH, height, card);
        draw_sprite(sheet, &entries[i].sprite, left + CELL_WIDTH / 2, bottom);
        write_text(sheet, number, left + PADDING, bottom + NUMBER_SIZE, NUMBER_SIZE, LABEL_WIDTH,
                   gold);
        write_text(sheet, entries[i].caption, left + PADDING, bottom + NUMBER_SIZE + CAPTION_SIZE,
                   CAPTION_SIZE, LABEL_WIDTH, pale);
    }
}

static bool same_section(const SheetEntry *a, const SheetEntry *b) {
    return strcmp(a->heading, b->heading) == 0;
}

GBytes *sprite_sheet_png(const GArray *entries) {
    g_auto(Typeface) face = typeface_open();
    g_autoptr(GArray) pixels = g_array_new(FALSE, TRUE, 3);
    const Sheet sheet = {pixels, &face};
    const SheetEntry *all = (const SheetEntry *)entries->data;
    for (guint first = 0, end = 0; first < entries->len; first = end) {
        if (first == 0 || !same_section(&all[first - 1], &all[first])) {
            const int top = lengthen(&sheet, HEADING_SIZE + 3 * PADDING);
            write_text(&sheet, all[first].heading, GAP + PADDING, top + HEADING_SIZE + PADDING,
                       HEADING_SIZE, WIDTH, pale);
        }
        while (end < MIN(entries->len, first + COLUMNS) && same_section(&all[first], &all[end])) {
            end++;
        }
        add_row(&sheet, &all[first], (int)(end - first));
    }
    return png_encode((const uint8_t *)pixels->data, WIDTH, raster_of(&sheet).height, 3);
}

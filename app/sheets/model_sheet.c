#include "app/sheets/model_sheet.h"

#include "render3d/gl/objects.h"
#include "render3d/overlay/overlay.h"

#include <string.h>

enum { SHEET_INK = 6 };

static const uint32_t paper = 0x303050;

static uint32_t pixel_colour(const SheetRow *row, const Portrait *portrait, int x, int y,
                             bool compared) {
    const uint8_t pixel = portrait_pixel(portrait, x, y);
    const uint32_t plain = pixel & PIXEL_INK ? 0xFFFFFF : pixel ? 0x000000 : paper;
    const Sprite fit = {FIT_SIDE, FIT_SIDE, (uint8_t *)row->fit.pixels};
    const uint8_t found = compared ? sprite_pixel(&fit, x + FIT_BASE_X, y + FIT_BASE_Y) : 0;
    return found == FIT_SPRITE ? 0xFF3030 : found == FIT_MODEL ? 0x30C0FF : plain;
}

static void draw_sprite(Overlay *overlay, const SheetRow *row, const SpriteSet *sprites, int cell,
                        bool compared) {
    g_auto(Portrait) portrait = portrait_of(&row->specimen, sprites);
    const int side = MAX(portrait.sprite.width, portrait.sprite.height) + 8;
    const int left = portrait.left + (portrait.sprite.width - side) / 2;
    const int top = portrait.bottom + (portrait.sprite.height + side) / 2;
    g_autofree uint8_t *rgba = g_malloc((size_t)side * (size_t)side * 4);
    for (int i = 0; i < side * side; i++) {
        const uint32_t colour =
            pixel_colour(row, &portrait, left + i % side, top - i / side, compared);
        memcpy(rgba + (ptrdiff_t)i * 4,
               (uint8_t[]){colour >> 16, colour >> 8 & 0xFF, colour & 0xFF, 0xFF}, 4);
    }
    const SceneObject *object = &row->specimen.object;
    g_autofree char *label =
        compared && row->fit.score == 0 ? g_strdup_printf("%d", object->graphic)
        : compared ? g_strdup_printf("%d: %.3f", object->graphic, row->fit.score)
                   : g_strdup(object->model);
    overlay_begin(overlay, cell, cell);
    overlay_pixels(overlay, (Box){0, 0, (float)cell, (float)cell}, rgba, side, side);
    overlay_text(overlay, label, 3, 1, (float)cell / 11, (Tint){0xFFD070, 1});
}

static void paste_cell(uint8_t *sheet, int cell, int column, guint row) {
    const size_t bytes = (size_t)cell * 3;
    g_autofree uint8_t *pixels = read_pixels(cell, cell);
    for (size_t y = 0; y < (size_t)cell; y++) {
        memcpy(sheet + ((row * (size_t)cell + y) * SHEET_COLUMNS + (size_t)column) * bytes,
               pixels + y * bytes, bytes);
    }
}

uint8_t *model_sheet_draw(const GArray *rows, const SpriteSet *sprites, Overrides *overrides,
                          Frame frame) {
    const int cell = frame.width;
    const float first_yaw = frame.view.yaw;
    uint8_t *sheet = g_malloc((size_t)cell * (size_t)cell * 3 * SHEET_COLUMNS * rows->len);
    Renderer *renderer = renderer_new(sprites, overrides);
    Overlay *overlay = overlay_new();
    frame.now = &(Scene){.room.ink = SHEET_INK};
    frame.seconds = 0; /* each model is at rest, as it is measured */
    for (guint i = 0; i < rows->len; i++) {
        const SheetRow *row = &g_array_index(rows, SheetRow, i);
        for (int column = 0; column < SHEET_COLUMNS; column++) {
            const int view = column - (SHEET_COLUMNS - SHEET_VIEWS);
            frame.view.yaw = first_yaw + 360.0F * (float)view / SHEET_VIEWS;
            if (view < 0) {
                draw_sprite(overlay, row, sprites, cell, column > 0);
            } else {
                renderer_draw_specimen(renderer, &frame, &row->specimen);
            }
            paste_cell(sheet, cell, column, i);
        }
    }
    overlay_free(overlay);
    renderer_free(renderer);
    return sheet;
}

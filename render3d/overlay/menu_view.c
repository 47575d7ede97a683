/* Lengths are in overlay_reading_unit. */
#include "render3d/overlay/menu_view.h"

enum { WIDTH = 660, NARROW_WIDTH = 510, MOST_HEIGHT = 640, PAD = 22, RADIUS = 14 };
enum { TITLE_TEXT = 30, ROW_TEXT = 21, NOTE_TEXT = 17, TITLE = 46, LINE = 23, NOTE_LINES = 2 };
enum { ROW = 33, TALL_ROW = 66, VALUE_WIDTH = 170, MIDDLE = 100 };

static const Tint night = {0x0E0D18, 1};
static const Tint faint = {0xA09CB0, 1};
static const Tint bytes = {0x70E8C8, 1};

typedef struct {
    Overlay *overlay;
    float unit;
} Pen;

/* Cut short with an ellipsis if it is too wide. `align` is 0 for left, 1 for right, or between. */
static float write_in(const Pen *pen, const char *text, Box box, float align, Tint tint) {
    const float size = ROW_TEXT * pen->unit;
    g_autofree char *shown = g_utf8_make_valid(text, -1);
    for (long length = MIN(g_utf8_strlen(shown, -1), 200);
         length > 0 && overlay_text_width(pen->overlay, shown, size) > box.width;) {
        g_autofree char *start = g_utf8_substring(shown, 0, --length);
        g_free(shown);
        shown = g_strconcat(start, "…", nullptr);
    }
    const float width = overlay_text_width(pen->overlay, shown, size);
    overlay_text(pen->overlay, shown, box.x + align * (box.width - width),
                 box.y + (box.height - size) / 2, size, tint);
    return width;
}

static void draw_row(const Pen *pen, const MenuRow *row, Box box, bool chosen) {
    const float u = pen->unit;
    if (chosen) {
        overlay_panel(pen->overlay, box, 8 * u, (Tint){tint_gold.hex, 0.17F});
    }
    box = (Box){box.x + 12 * u, box.y, box.width - 24 * u, box.height};
    if (row->framed) {
        const Box frame = {box.x - 8 * u, box.y + 4 * u, (TALL_ROW - 8) * u * 16 / 9,
                           (TALL_ROW - 8) * u};
        row->picture ? overlay_image(pen->overlay, frame, row->picture)
                     : overlay_panel(pen->overlay, frame, 4 * u, (Tint){0xFFFFFF, 0.06F});
        box.x += frame.width + 6 * u;
        box.width -= frame.width + 6 * u;
    }
    const Tint tint = row->dim ? faint : chosen ? tint_gold : tint_bright;
    float used = write_in(pen, row->label, box, 0, tint) + 16 * u;
    if (row->middle) {
        const Box column = {box.x + MIDDLE * u, box.y, box.width - MIDDLE * u, box.height};
        used = (MIDDLE + 16) * u + write_in(pen, row->middle, column, 0, bytes);
    }
    if (row->adjustable) {
        const Box value = {box.x + box.width - VALUE_WIDTH * u, box.y, VALUE_WIDTH * u, box.height};
        write_in(pen, "‹", value, 0, chosen ? tint_gold : faint);
        write_in(pen, "›", value, 1, chosen ? tint_gold : faint);
        write_in(pen, row->value, value, 0.5F, tint);
    } else if (row->value) {
        write_in(pen, row->value, (Box){box.x + used, box.y, box.width - used, box.height}, 1,
                 chosen ? tint_gold : faint);
    }
}

static void write_lines(const Pen *pen, GStrv lines, float x, float y, Tint tint) {
    for (int i = 0; lines[i]; i++) {
        overlay_text(pen->overlay, lines[i], x, y + (float)i * LINE * pen->unit,
                     NOTE_TEXT * pen->unit, tint);
    }
}

static void draw_list(const Pen *pen, const MenuPage *page, const MenuLayout *layout, int shown) {
    const Box list = layout->list;
    for (int i = 0; i < shown; i++) {
        const int row = layout->first_row + i;
        draw_row(
            pen, &page->rows[row],
            (Box){list.x, list.y + (float)i * layout->row_height, list.width, layout->row_height},
            row == page->chosen);
    }
    if (shown < page->row_count) {
        const float each = list.height / (float)page->row_count;
        overlay_panel(pen->overlay,
                      (Box){list.x + list.width + 8 * pen->unit,
                            list.y + each * (float)layout->first_row, 5 * pen->unit,
                            each * (float)shown},
                      2 * pen->unit, faint);
    }
}

void menu_view_draw(Overlay *overlay, int width, int height, const MenuPage *page,
                    MenuLayout *layout) {
    overlay_begin(overlay, width, height);
    const float u = overlay_reading_unit(overlay);
    const float tallest =
        fminf(page->place == MENU_DOCKED ? INFINITY : MOST_HEIGHT * u, (float)height - 8 * u);
    const Pen pen = {overlay, u};
    const float inner = (float)((page->place == MENU_CENTRED ? WIDTH : NARROW_WIDTH) - 2 * PAD) * u;
    g_auto(GStrv) words =
        overlay_wrap(overlay, page->words ? page->words : "", NOTE_TEXT * u, inner - 24 * u);
    g_auto(GStrv) note =
        overlay_wrap(overlay, page->note ? page->note : "", NOTE_TEXT * u, inner - 24 * u);
    const float head = (float)(PAD + TITLE + (words[0] ? LINE * g_strv_length(words) + 12 : 0)) * u;
    const float foot = (float)(PAD + (page->note ? 10 + NOTE_LINES * LINE : 0)) * u;
    layout->row_height = (page->tall_rows ? TALL_ROW : ROW) * u;
    const int shown = CLAMP((int)((tallest - head - foot) / layout->row_height),
                            MIN(1, page->row_count), page->row_count);
    layout->rows_shown = shown;
    layout->first_row = CLAMP(layout->first_row, page->chosen - shown + 1, page->chosen);
    layout->first_row = CLAMP(layout->first_row, 0, page->row_count - shown);

    Box panel = {.width = inner + 2 * PAD * u,
                 .height = head + (float)shown * layout->row_height + foot};
    panel.x = page->place == MENU_ASIDE
                  ? PAD * u
                  : ((float)width - panel.width) / (page->place == MENU_DOCKED ? 1 : 2);
    panel.y = ((float)height - panel.height) / 2;
    layout->list =
        (Box){panel.x + PAD * u, panel.y + head, inner, (float)shown * layout->row_height};
    layout->arrow_x = layout->list.x + inner - (12 + VALUE_WIDTH / 2.0F) * u;
    layout->arrow_reach = (VALUE_WIDTH / 2.0F + 14) * u;
    if (page->place == MENU_DOCKED) {
        overlay_panel(overlay, (Box){panel.x - 1, -2, panel.width + 4, (float)height + 4}, 0,
                      night);
    } else if (page->place == MENU_CENTRED) {
        overlay_panel(overlay, (Box){-2, -2, (float)width + 4, (float)height + 4}, 0,
                      (Tint){0x04040A, 0.45F});
    }
    overlay_panel(overlay, panel, RADIUS * u, night);
    const float left = layout->list.x + 12 * u;
    overlay_text(overlay, page->title, left, panel.y + PAD * u, TITLE_TEXT * u, tint_gold);
    write_lines(&pen, words, left, panel.y + (PAD + TITLE) * u, tint_bright);
    draw_list(&pen, page, layout, shown);
    write_lines(&pen, note, left, layout->list.y + layout->list.height + 12 * u, faint);
}

int menu_view_undocked_width(Overlay *overlay, int width, int height) {
    overlay_begin(overlay, width, height);
    return MAX(width - (int)(NARROW_WIDTH * overlay_reading_unit(overlay)), 1);
}

int menu_view_row_at(const MenuLayout *layout, float x, float y) {
    const Box list = layout->list;
    const bool inside =
        x >= list.x && x < list.x + list.width && y >= list.y && y < list.y + list.height - 0.01F;
    return inside ? layout->first_row + (int)((y - list.y) / layout->row_height) : -1;
}

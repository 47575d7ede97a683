#include "app/play/menu.h"

#include <epoxy/gl.h>

static void clear_item(void *data) {
    Item *item = data;
    g_free(item->label);
    g_free(item->middle);
    g_free(item->value);
    g_free(item->note);
    g_free(item->text);
    glDeleteTextures(1, &item->picture);
}

void menu_clear(Menu *menu) {
    g_clear_pointer(&menu->items, g_array_unref);
    g_clear_pointer(&menu->words, g_free);
}

void menu_close(Menu *menu) {
    menu->depth = 0;
    menu->listening = false;
    menu->repeats_in = 0;
}

static int *chosen_row(Menu *menu) {
    return &menu->stack[menu->depth - 1].chosen;
}

static void choose_row(Menu *menu, int row) {
    *chosen_row(menu) = CLAMP(row, 0, (int)menu->items->len - 1);
}

void menu_refresh(Menu *menu) {
    menu_clear(menu);
    menu->changed = true;
    if (menu_is_open(menu)) {
        menu->items = g_array_new(FALSE, TRUE, sizeof(Item));
        g_array_set_clear_func(menu->items, clear_item);
        menu->tall_rows = false;
        menu->place = MENU_CENTRED;
        menu->fill(menu->play, menu->stack[menu->depth - 1].page);
        choose_row(menu, *chosen_row(menu));
    }
}

void menu_open(Menu *menu, int page) {
    menu->depth = MIN(menu->depth + 1, MENU_DEPTH);
    menu->stack[menu->depth - 1].page = page;
    menu->stack[menu->depth - 1].chosen = 0;
    menu_refresh(menu);
}

Item *menu_add(Menu *menu, char *label) {
    g_array_set_size(menu->items, menu->items->len + 1);
    Item *item = &g_array_index(menu->items, Item, menu->items->len - 1);
    item->label = label;
    return item;
}

Item *menu_chosen(const Menu *menu) {
    return &g_array_index(menu->items, Item, menu->stack[menu->depth - 1].chosen);
}

static void act(Menu *menu, MenuMove move) {
    /* Its function may open another page, so its own is kept until it is done. */
    g_autoptr(GArray) items = g_array_ref(menu->items);
    const Item *item = &g_array_index(items, Item, *chosen_row(menu));
    if (move == MENU_CHOOSE && item->choose) {
        item->choose(menu->play, item);
    } else if (item->adjust) {
        item->adjust(menu->play, item, move == MENU_LEFT ? -1 : 1);
    } else {
        return;
    }
    menu_refresh(menu);
}

void menu_move(Menu *menu, MenuMove move) {
    const int count = (int)menu->items->len;
    menu->changed = true;
    if (move == MENU_UP || move == MENU_DOWN) {
        *chosen_row(menu) = (*chosen_row(menu) + (move == MENU_UP ? count - 1 : 1)) % count;
    } else if (move == MENU_PAGE_UP || move == MENU_PAGE_DOWN) {
        choose_row(menu,
                   *chosen_row(menu) + menu->layout.rows_shown * (move == MENU_PAGE_UP ? -1 : 1));
    } else if (move == MENU_FIRST || move == MENU_LAST) {
        choose_row(menu, move == MENU_FIRST ? 0 : count);
    } else if (move == MENU_BACK || move == MENU_CLOSE) {
        menu->depth = MAX(move == MENU_BACK ? menu->depth - 1 : 0, menu->least_depth);
        menu_refresh(menu);
    } else {
        act(menu, move);
    }
}

void menu_point(Menu *menu, vec2s place) {
    const int row = menu_view_row_at(&menu->layout, place.x, place.y);
    if (row >= 0 && row < (int)menu->items->len && row != *chosen_row(menu) && !menu->listening) {
        *chosen_row(menu) = row;
        menu->changed = true;
    }
}

void menu_click(Menu *menu, vec2s place) {
    menu_point(menu, place);
    if (menu_view_row_at(&menu->layout, place.x, place.y) == *chosen_row(menu)) {
        const float from_middle = place.x - menu->layout.arrow_x;
        const bool on_arrow =
            menu_chosen(menu)->adjust && fabsf(from_middle) < menu->layout.arrow_reach;
        menu_move(menu, !on_arrow ? MENU_CHOOSE : from_middle < 0 ? MENU_LEFT : MENU_RIGHT);
    }
}

void menu_scroll(Menu *menu, float notches) {
    const float rows = truncf(menu->scrolled += notches);
    menu->scrolled -= rows;
    MenuLayout *layout = &menu->layout;
    if (!menu->listening) {
        layout->first_row = CLAMP(layout->first_row - (int)rows, 0,
                                  MAX((int)menu->items->len - layout->rows_shown, 0));
        choose_row(menu, CLAMP(*chosen_row(menu), layout->first_row,
                               layout->first_row + layout->rows_shown - 1));
    }
    menu->changed = true;
}

void menu_draw(Menu *menu, Overlay *overlay, int width, int height) {
    menu->changed = false;
    if (!menu_is_open(menu)) {
        return;
    }
    g_autofree MenuRow *rows = g_new(MenuRow, menu->items->len);
    bool has_notes = false;
    for (guint i = 0; i < menu->items->len; i++) {
        const Item *item = &g_array_index(menu->items, Item, i);
        rows[i] = (MenuRow){item->label,
                            item->value,
                            item->adjust != nullptr,
                            item->dim,
                            menu->tall_rows && item->text,
                            item->picture,
                            item->middle};
        has_notes |= item->note != nullptr;
    }
    const char *note = menu_chosen(menu)->note;
    const MenuPage page = {menu->title,
                           menu->words,
                           note || !has_notes ? note : "",
                           rows,
                           (int)menu->items->len,
                           *chosen_row(menu),
                           menu->tall_rows,
                           menu->place};
    menu_view_draw(overlay, width, height, &page, &menu->layout);
}

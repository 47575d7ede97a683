/* Draws a page of a menu: a title, some words, a list that scrolls, and a note on the chosen row.
 */
#pragma once

#include "render3d/overlay/overlay.h"

typedef struct {
    const char *label, *value; /* the value may be nullptr */
    bool adjustable;           /* the value has arrows */
    bool dim;
    bool framed;        /* it has a place for a picture */
    unsigned picture;   /* a 16 by 9 texture, or 0 */
    const char *middle; /* a column between the two, or nullptr */
} MenuRow;

typedef enum {
    MENU_CENTRED,
    MENU_ASIDE,  /* it leaves the room in view, to show what a choice does */
    MENU_DOCKED, /* at the right, where the room is not drawn */
} MenuPlace;

typedef struct {
    const char *title, *words, *note; /* the last two may be nullptr */
    const MenuRow *rows;
    int row_count, chosen;
    bool tall_rows; /* with room for pictures */
    MenuPlace place;
} MenuPage;

/* Where the rows were drawn. Ready when zeroed. */
typedef struct {
    Box list;
    float row_height;
    float arrow_x, arrow_reach; /* the middle of a value, and how far its arrows go to each side */
    int first_row, rows_shown;
} MenuLayout;

/* Scrolls the layout no further than it takes to show the chosen row. */
void menu_view_draw(Overlay *overlay, int width, int height, const MenuPage *page,
                    MenuLayout *layout);

/* How much of a window's width a docked page leaves. */
int menu_view_undocked_width(Overlay *overlay, int width, int height);

/* The row at that pixel, or -1. */
int menu_view_row_at(const MenuLayout *layout, float x, float y);

/* The menu: a stack of pages, each a list of items, and the moves that go through them. pages/
 * says what is on each page. */
#pragma once

#include "app/play/input/bindings.h"
#include "render3d/overlay/menu_view.h"

typedef struct Play Play;
typedef struct Item Item;

/* Only `label` is needed. The menu owns the strings and the picture. */
struct Item {
    char *label, *middle, *value, *note;
    char *text; /* this and `number` are for its functions */
    int number;
    unsigned picture;
    bool dim;
    void (*choose)(Play *play, const Item *item);
    void (*adjust)(Play *play, const Item *item, int way);
};

/* The first four are in the order of the actions. */
typedef enum {
    MENU_UP,
    MENU_RIGHT,
    MENU_DOWN,
    MENU_LEFT,
    MENU_PAGE_UP,
    MENU_PAGE_DOWN,
    MENU_FIRST,
    MENU_LAST,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_CLOSE,
    MENU_NOTHING
} MenuMove;

enum { MENU_DEPTH = 4 };

/* Ready once the first two are set. */
typedef struct {
    Play *play;                         /* for the items' functions; the menu never looks in it */
    void (*fill)(Play *play, int page); /* gives the menu its title and at least one item */
    int least_depth;                    /* 1 while there is nothing behind the first page */
    bool changed;                       /* since it was last drawn */

    struct {
        int page, chosen;
    } stack[MENU_DEPTH];
    int depth;

    /* The page on top, as `fill` makes it. */
    const char *title;
    char *words;
    GArray *items; /* Item */
    bool tall_rows;
    MenuPlace place;
    MenuLayout layout;

    int room_offset;       /* of the room to go to, from the one that he is in */
    int binding_slot;      /* which of an action's keys is to be changed */
    bool listening;        /* for the key or button to bind */
    double listening_left; /* seconds */
    int held;              /* the control that repeats a move */
    MenuMove held_move;
    double repeats_in; /* seconds; 0 if none does */
    float scrolled;    /* wheel notches that do not yet make a row */
} Menu;

void menu_clear(Menu *menu);
void menu_close(Menu *menu);

/* On top of any page that is open. */
void menu_open(Menu *menu, int page);

static inline bool menu_is_open(const Menu *menu) {
    return menu->depth > 0;
}

/* Makes the page on top again, since what it shows may have changed. */
void menu_refresh(Menu *menu);

/* For `fill`. Takes the label; the item can be changed until the next is added. */
Item *menu_add(Menu *menu, char *label);

Item *menu_chosen(const Menu *menu);

void menu_move(Menu *menu, MenuMove move);
void menu_point(Menu *menu, vec2s place);
void menu_click(Menu *menu, vec2s place);
void menu_scroll(Menu *menu, float notches);

void menu_draw(Menu *menu, Overlay *overlay, int width, int height);

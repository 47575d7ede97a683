/* What is on each page of the menu, and what choosing it does. */
#pragma once

#include "app/play/play.h"

typedef enum {
    PAGE_PAUSE,
    PAGE_PICTURE,
    PAGE_PLAY,
    PAGE_ASSISTS,
    PAGE_INSPECTOR,
    /* In key_pages.c. */
    PAGE_HELP,
    PAGE_BINDINGS,
    /* In file_pages.c. */
    PAGE_GAMES,
    PAGE_CONTINUE,
    PAGE_SAVE,
    PAGE_LOAD,
    PAGE_REPLAYS,
} Page;

/* On top of any that is open. The game pauses, and all that is held is let go. */
void pages_open(Play *play, Page page);

/* Gives the menu its title and its items, of which there is at least one. */
void pages_fill(Play *play, Page page);
void key_pages_fill(Play *play, Page page);
void file_pages_fill(Play *play, Page page);

/* Adds an item that opens a page, one that goes back, and one that quits. */
Item *pages_add_link(Play *play, const char *label, Page page);
Item *pages_add_back(Play *play, const char *label);
Item *pages_add_quit(Play *play);

/* Adds one that starts a game, if the game is on one of its own screens. */
bool pages_add_new_game(Play *play);

/* Binds the control that the menu is listening for. Esc leaves things as they are. */
void pages_hear(Play *play, int control);

/* A line for a first run, with the user's own keys. The caller frees it. */
char *pages_hint(const Play *play);
char *pages_add_rewind_hint(const Play *play, const char *text);
char *pages_flight_hint(const Play *play);

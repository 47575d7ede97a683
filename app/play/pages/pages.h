/* What is on each page of the menu, and what choosing it does. */
#pragma once

#include "app/play/play.h"

/* The menu's `fill`, which hands some pages on to the other two. */
void pages_fill(Play *play, int page);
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

/* Lines with the user's own keys, which the caller frees. The second is for a first run. */
char *pages_title_hint(const Play *play);
char *pages_hint(const Play *play);
char *pages_add_rewind_hint(const Play *play, const char *text);
char *pages_flight_hint(const Play *play);

/* Sprites as pictures, alone and on a contact sheet. No GL. */
#pragma once

#include "scene/sprite.h"

/* A PNG: ink is white, the rest of the mask black, and all else clear. */
GBytes *sprite_as_png(const Sprite *sprite);

typedef struct {
    const char *heading; /* a new one starts a new section */
    int number;
    const char *caption;
    Sprite sprite;
} SheetEntry;

/* A PNG of each SheetEntry in turn, enlarged, over its number and caption. */
GBytes *sprite_sheet_png(const GArray *entries);

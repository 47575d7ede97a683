/* The classic look: the game's own objects as solids, wearing its pixels in the room's ink. */
#pragma once

#include "render3d/passes/common.h"

/* The pictures that have been worn so far. Ready when zeroed. */
typedef struct {
    GHashTable *skins;
} Wardrobe;

void wardrobe_clear(Wardrobe *wardrobe);

void classic_draw(Wardrobe *wardrobe, Painter *painter, const Stage *stage);

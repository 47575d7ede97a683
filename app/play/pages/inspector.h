/* The inspector: a page of the menu, beside the room, that steps the game and shows one object's
 * record. */
#pragma once

#include "app/play/play.h"

bool inspector_is_open(const Play *play);

/* For pages_fill. */
void inspector_fill(Play *play);

/* Chooses the object at that pixel of the room's picture, if there is one. */
void inspector_click(Play *play, vec2s place);

/* The shadow straight below each object, on whatever it would land on. It shows the one fact that
 * the original's view hides. Round what stands on the floor, it is a soft rim. */
#pragma once

#include "render3d/passes/common.h"

/* Ready when zeroed. */
typedef struct {
    LoadedModel square; /* stands in for the floor */
} Contacts;

void contacts_clear(Contacts *contacts);
void contacts_draw(Contacts *contacts, Painter *painter, const Stage *stage);

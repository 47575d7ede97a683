/* What is written over the picture: the game's status, short notices and the list of keys. */
#pragma once

#include "render3d/overlay/overlay.h"
#include "render3d/renderer.h"

/* Lives, the day and its clock, what is carried and the cauldron's count, one to a corner. Call it
 * between renderer_draw_room and renderer_finish. */
void hud_draw_status(Overlay *overlay, Renderer *renderer, const Frame *frame);

/* A line at the foot of the frame. */
void hud_draw_notice(Overlay *overlay, int width, int height, const char *text, float opacity);

/* A sheet in the middle. A line with a tab has two columns; one without is a heading. */
void hud_draw_sheet(Overlay *overlay, int width, int height, const char *text);

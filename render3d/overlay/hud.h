/* What is written over the picture: the game's status and short notices. */
#pragma once

#include "render3d/overlay/overlay.h"
#include "render3d/renderer.h"

/* Lives, the day and its clock, what is carried and the cauldron's count, one to a corner. */
void hud_draw_status(Overlay *overlay, Renderer *renderer, const Frame *frame);

/* One that is too wide to go between the panels goes above them. */
typedef enum { NOTICE_AT_FOOT, NOTICE_BETWEEN_PANELS, NOTICE_ABOVE_PANELS } NoticePlace;

/* A line or two at the foot of the frame. */
void hud_draw_notice(Overlay *overlay, int width, int height, const char *text, NoticePlace place,
                     float opacity);

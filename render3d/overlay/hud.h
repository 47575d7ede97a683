/* What is written over the picture: the game's status and short notices. */
#pragma once

#include "render3d/overlay/overlay.h"
#include "render3d/renderer.h"

/* The panels of the scene's status, what is carried, and the game's words about the room. */
void hud_draw_status(Overlay *overlay, Renderer *renderer, const Frame *frame);

/* One that is too wide to go between the panels goes above them. */
typedef enum { NOTICE_AT_FOOT, NOTICE_BETWEEN_PANELS, NOTICE_ABOVE_PANELS } NoticePlace;

/* A line or two at the foot of the frame. */
void hud_draw_notice(Overlay *overlay, int width, int height, const char *text, NoticePlace place,
                     float opacity);

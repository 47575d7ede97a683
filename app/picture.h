/* Draws a game into the bound framebuffer, for the window and for `render` alike. */
#pragma once

#include "app/failure.h"
#include "emu/display.h"
#include "hook/survey/neighbours.h"
#include "render3d/overlay/overlay.h"
#include "render3d/renderer.h"

/* Ready when zeroed. Needs an OpenGL context until it is cleared. */
typedef struct {
    Overrides *overrides; /* the caller's; nullptr for none */
    SpriteSet *sprites;
    Renderer *renderer;
    Overlay *overlay;
    Neighbours neighbours;
    GArray *castle;   /* Room; nullptr until it is needed */
    MapLayout layout; /* of that */
} Picture;

void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

/* The game must have a scene, and be where that was read. The frame's neighbours are filled in. */
void picture_draw_room(Picture *picture, const Game *game, const Frame *frame, bool hud);

/* Every room if `whole`, and otherwise those that the player has been in. It lasts as long as the
 * picture and the game's scene do. */
Castle picture_castle(Picture *picture, const Game *game, bool whole);

/* `aimed_at` is as for castle_labels_draw. */
void picture_draw_castle(Picture *picture, const Frame *frame, const Castle *castle, bool labels,
                         int aimed_at);

/* In that area of a frame of that size, or with nullptr in the whole of it. */
void picture_draw_screen(Picture *picture, const Display *display, bool border, int width,
                         int height, const Box *area);

Overlay *picture_overlay(Picture *picture);

/* Saves what has been drawn. */
bool picture_save(const char *path, int width, int height, GError **error);

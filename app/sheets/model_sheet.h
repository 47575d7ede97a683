/* Draws a contact sheet. Each row has a sprite, the same with what its model misses and adds, and
 * the model from eight directions, beginning with the original camera's. */
#pragma once

#include "render3d/model/fit.h"
#include "render3d/renderer.h"

enum { SHEET_VIEWS = 8, SHEET_COLUMNS = 2 + SHEET_VIEWS };

typedef struct {
    Specimen specimen;
    Fit fit;
} SheetRow;

/* `frame` is for one square cell, and needs no scene. The bound framebuffer must be of its size.
 * Three bytes a pixel, top row first; the caller frees them. */
uint8_t *model_sheet_draw(const GArray *rows, const SpriteSet *sprites, Overrides *overrides,
                          Frame frame);

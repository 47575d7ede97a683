/* Draws a view in one colour, as a pixel artist would: a few flat tones, and a line wherever one
 * thing passes in front of another. */
#pragma once

#include "snapshots/broomhold/art/bitmap.h"
#include "snapshots/broomhold/art/raster.h"

Bitmap inking_draw(const View *view);

/* Adds black all round the ink, to part it from what is behind. */
void inking_edge_mask(const Bitmap *bitmap);

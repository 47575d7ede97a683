/* Draws a view in one colour, as a pixel artist would: a few flat tones, a line wherever one thing
 * passes in front of another, and a black edge to the mask that parts it from what is behind. */
#pragma once

#include "snapshots/broomhold/art/bitmap.h"
#include "snapshots/broomhold/art/raster.h"

/* `lift` is added to the brightness of every colour that is not nearly black, out of UNIT. */
Bitmap inking_draw(const View *view, int lift);

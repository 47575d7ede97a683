/* Paints marks on a picture in memory, which may be larger than OpenGL allows. Needs no GL of its
 * own. */
#pragma once

#include "app/atlas/plates.h"
#include "app/raster.h"

/* Of the paper's colour. The caller frees its pixels; with too little memory, it has none. */
Raster canvas_new(int width, int height);

void canvas_paint(const Raster *canvas, const GArray *marks, Plates *plates);

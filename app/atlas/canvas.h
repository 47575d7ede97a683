/* Paints marks on a picture in memory, which may be larger than OpenGL allows. Needs no GL of its
 * own. Whatever falls off the edge is dropped. */
#pragma once

#include "app/atlas/plates.h"

typedef struct {
    int width, height;
    uint8_t *pixels; /* three bytes each, top row first; the caller frees them */
} Canvas;

/* Of the paper's colour. With too little memory, it has no pixels. */
Canvas canvas_new(int width, int height);

void canvas_paint(const Canvas *canvas, const GArray *marks, Plates *plates);

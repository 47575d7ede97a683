/* Draws the picture of each room of a chart, and shows how far that has got. */
#pragma once

#include "app/atlas/chart.h"
#include "render3d/renderer.h"

/* Plates are drawn this many times too large each way, since `fast` quality has hard edges. */
enum {
    PLATE_DETAIL = 2,
    PLATE_COLUMNS = PLATE_WIDTH * PLATE_DETAIL,
    PLATE_ROWS = PLATE_HEIGHT * PLATE_DETAIL,
    PLATE_CHANNELS = 4,
};

typedef struct Plates Plates;

/* Until it is freed, needs an OpenGL context with a framebuffer of that many columns and rows. */
Plates *plates_new(const Chart *chart, Overrides *overrides);
void plates_free(Plates *plates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plates, plates_free)

/* Red, green, blue and alpha, top row first. Alpha is 0 on the backdrop and 255 elsewhere. They
 * last until the next call. */
const uint8_t *plates_draw(Plates *plates, const Room *room);

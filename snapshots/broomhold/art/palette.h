/* How each of a model's colours is drawn in one ink. A material's line may end in a comment that
 * says so, such as "# sprite: grey". One that does not is SHADED. */
#pragma once

#include "render3d/mesh.h"

typedef enum {
    SHADED, /* ink, and chequered away from the light */
    BRIGHT, /* ink */
    GREY,   /* chequered */
    DARK,   /* black, with a rim of ink */
    BLACK,
    HIDDEN, /* too fine for a sprite, which shows what is behind it */
    INKS
} Ink;

typedef struct {
    vec3s colour;
    Ink ink;
} Paint;

/* Appends a Paint for each material of a built-in model's file, and of those that it includes. */
bool palette_read(GArray *palette, const char *file, GError **error);

/* The first with the material's colour. */
const Paint *palette_find(const GArray *palette, const Material *material);

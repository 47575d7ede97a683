/* The built-in font. Each glyph is rasterised when it is first used, at the very size drawn. */
#pragma once

#include "render3d/gl/objects.h"

typedef struct Font Font;

/* `size` is the line's height in pixels. */
Font *font_new(int size);
void font_free(Font *font);

int font_size(const Font *font);

/* With every glyph that has been laid out. */
GLuint font_texture(Font *font);

/* Lays out UTF-8 text whose line has its top left at x, y, and gives its width. `mesh` may be
 * nullptr.
 */
float font_layout(Font *font, const char *text, float x, float y, Mesh *mesh);

/* Adds a rectangle from x0, y0 to x1, y1 in pixels, and likewise in the texture. */
void add_screen_quad(Mesh *mesh, vec4s corners, vec4s uv);

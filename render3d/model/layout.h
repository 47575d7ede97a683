/* A shape's line in a model file: the shape, where its copies go and how they are finished. */
#pragma once

#include "render3d/model/shapes.h"
#include "render3d/model/words.h"

/* What the lines before have settled. */
typedef struct {
    Finish finish;
    Quality quality;
    mat4s group; /* moves the copies once they are laid out */
} ShapeContext;

/* Takes the words that follow the material, and adds the triangles to `mesh`. */
bool layout_parse(Words *words, const Shape *shape, const ShapeContext *context, Mesh *mesh);

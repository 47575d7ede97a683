/* A shape's line in a model file: the shape, where its copies go and how they are finished. */
#pragma once

#include "render3d/model/shapes.h"
#include "render3d/model/words.h"

/* Takes the words that follow the material, and adds the triangles to `mesh`. */
bool layout_parse(Words *words, const Shape *shape, Finish finish, Quality quality, Mesh *mesh);

/* Turns a wall sprite, which is a slanted picture of a plane, into that plane seen square on.
 *
 * The game draws the point u along a wall and v up it at u pixels right and v + u / 2 up (on a
 * wall that runs north; v - u / 2 on one that runs east), from where the patch's position falls.
 * Undoing that slides each column of pixels down by whole pixels, so nothing is lost. */
#pragma once

#include "scene/scene.h"
#include "scene/sprite.h"

/* Texels are one game unit square, and hold PIXEL_ bits. Columns run north or east, rows up. */
typedef struct {
    int width, height;
    uint8_t *texels;
    float bottom; /* v of its lower edge, before the object's anchor is added */
} WallPatch;

/* `runs_north` is true for a wall in a plane of constant x. */
WallPatch dewarp(const Sprite *sprite, bool mirrored, bool runs_north);

/* The sprite still slanted, with its lower left corner where that of a dewarped one would be. */
WallPatch wall_patch_slanted(const Sprite *sprite, bool mirrored);

/* Where the patch's lower left corner is, in game units along the wall and up from the object's
 * position, such that the original camera sees each texel on the pixel that it came from. */
void wall_patch_corner(const WallPatch *patch, const SceneObject *object, float *u, float *v);

void wall_patch_clear(WallPatch *patch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WallPatch, wall_patch_clear)

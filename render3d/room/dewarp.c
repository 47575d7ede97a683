#include "render3d/room/dewarp.h"

#include "render3d/world.h"

/* Columns slide in pairs. `phase` says whether the pairs start on even columns or odd ones. */
static WallPatch shear(const Sprite *sprite, bool mirrored, int slope, int phase) {
    const int longest_slide = (sprite->width - 1 + phase) / 2;
    const int lift = slope > 0 ? longest_slide : 0;
    WallPatch patch = {.width = sprite->width, .height = sprite->height + longest_slide};
    patch.texels = g_malloc0((size_t)patch.width * (size_t)patch.height);
    /* A pair's middle is at u = 2 x slide + 1 - phase, where its texels line up with its pixels. */
    patch.bottom = (float)-lift - (float)(slope * (1 - phase)) / 2;
    for (int x = 0; x < sprite->width; x++) {
        const int slide = lift - slope * ((x + phase) / 2);
        const int column = mirrored ? sprite->width - 1 - x : x;
        for (int y = 0; y < sprite->height; y++) {
            patch.texels[(y + slide) * patch.width + x] =
                sprite->pixels[y * sprite->width + column];
        }
    }
    return patch;
}

static int jaggedness(const WallPatch *patch) {
    int changes = 0;
    for (int i = 1; i < patch->width * patch->height; i++) {
        changes += i % patch->width != 0 && patch->texels[i] != patch->texels[i - 1];
    }
    return changes;
}

/* Either pairing loses nothing. The one that the artist's steps follow makes level lines. */
WallPatch dewarp(const Sprite *sprite, bool mirrored, bool runs_north) {
    WallPatch patches[2];
    for (int phase = 0; phase < 2; phase++) {
        patches[phase] = shear(sprite, mirrored, runs_north ? 1 : -1, phase);
    }
    const bool odd_is_better = jaggedness(&patches[1]) < jaggedness(&patches[0]);
    wall_patch_clear(&patches[!odd_is_better]);
    return patches[odd_is_better];
}

WallPatch wall_patch_slanted(const Sprite *sprite, bool mirrored) {
    return shear(sprite, mirrored, 0, 0);
}

void wall_patch_corner(const WallPatch *patch, const SceneObject *object, float *u, float *v) {
    const float slope = object->size[0] == 0 ? 0.5F : -0.5F;
    *u = object->anchor[0];
    *v = patch->bottom + (float)object->anchor[1] - slope * *u + picture_offset(object);
}

void wall_patch_clear(WallPatch *patch) {
    g_free(patch->texels);
}

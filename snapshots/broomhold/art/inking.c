#include "snapshots/broomhold/art/inking.h"

/* All chosen by eye. The light is high and on the side that a figure faces. */
static constexpr int light[3] = {110, 170, 156};
static constexpr int least_lit = UNIT / 8;
static constexpr int least_step = 3 * UNIT / 2;

static constexpr int beside[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static int dot(const int a[3], const int b[3]) {
    return (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / UNIT;
}

/* Never SHADED. */
static Ink ink_of(const Spot *spot) {
    const Ink shaded = dot(spot->normal, light) >= least_lit ? BRIGHT : GREY;
    return spot->paint->ink == SHADED ? shaded : spot->paint->ink;
}

/* How much nearer the surface would be a pixel further on, if it went on as it is. */
static int slope_of(const Spot *spot, const int way[2]) {
    return -(spot->normal[0] * way[0] + spot->normal[1] * way[1]) * UNIT /
           MAX(spot->normal[2], UNIT / 2);
}

static bool is_behind(const Spot *spot, const Spot *other, const int way[2]) {
    const int own = slope_of(spot, way);
    const int others = slope_of(other, way);
    return other->nearness - spot->nearness > MAX(own, others) + least_step;
}

static bool is_crease(const Spot *spot, const Spot *other) {
    return spot->flat && other->flat && dot(spot->normal, other->normal) < UNIT / 4;
}

/* A black line goes on the further of two things, or on the darker side of a crease. The outside
 * has a rim of ink, since it is seen against black. */
static bool is_ink(const View *view, int x, int y) {
    const Spot *spot = &view->at[y][x];
    const Ink ink = ink_of(spot);
    bool rim = false;
    bool line = false;
    for (int i = 0; i < 4; i++) {
        const Spot *other = &view->at[y + beside[i][1]][x + beside[i][0]];
        if (!other->paint) {
            rim = true;
        } else if (is_behind(other, spot, beside[(i + 2) % 4])) {
            rim |= ink == DARK;
        } else if (is_behind(spot, other, beside[i])) {
            line = true;
        } else if (is_crease(spot, other)) {
            line |= dot(spot->normal, light) < dot(other->normal, light) && ink_of(other) == BRIGHT;
        }
    }
    return !line && ink != BLACK && (rim || ink == BRIGHT || (ink == GREY && (x + y) % 2 == 0));
}

Bitmap inking_draw(const View *view) {
    const Bitmap bitmap = bitmap_new(VIEW_SIDE, VIEW_SIDE, -VIEW_LEFT, -VIEW_BELOW);
    for (int y = 1; y < VIEW_SIDE - 1; y++) {
        for (int x = 1; x < VIEW_SIDE - 1; x++) {
            if (view->at[y][x].paint) {
                *bitmap_at(&bitmap, x, y) = PIXEL_OPAQUE | (is_ink(view, x, y) ? PIXEL_INK : 0);
            }
        }
    }
    return bitmap;
}

void inking_edge_mask(const Bitmap *bitmap) {
    for (int y = 0; y < bitmap->sprite.height; y++) {
        for (int x = 0; x < bitmap->sprite.width; x++) {
            for (int i = 0; i < 4; i++) {
                if (sprite_pixel(&bitmap->sprite, x + beside[i][0], y + beside[i][1]) & PIXEL_INK) {
                    *bitmap_at(bitmap, x, y) |= PIXEL_OPAQUE;
                }
            }
        }
    }
}

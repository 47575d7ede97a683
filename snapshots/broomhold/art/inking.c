#include "snapshots/broomhold/art/inking.h"

#include <stdlib.h>

typedef enum { BLACK, SPARSE, CHEQUERED, SOLID } Tone;

/* All chosen by eye. The light is high and on the side that a figure faces. */
static constexpr int light[3] = {72, 184, 163};
static constexpr int least_for_tone[] = {[SPARSE] = 62, [CHEQUERED] = 92, [SOLID] = 150};
static constexpr int least_step = 3 * UNIT / 2;

static constexpr int beside[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    const View *view;
    int lift;
} Inking;

static int dot(const int a[3], const int b[3]) {
    return (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / UNIT;
}

static Tone tone_of(const Inking *inking, const Spot *spot) {
    if (spot->brightness < UNIT / 8) {
        return BLACK;
    }
    const int lit = spot->glowing ? UNIT : 108 + MAX(dot(spot->normal, light), 0) * 5 / 8;
    const int value = (spot->brightness + inking->lift) * lit / UNIT;
    Tone tone = SOLID;
    while (tone > BLACK && value < least_for_tone[tone]) {
        tone--;
    }
    return tone;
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
    return spot->flat && other->flat && dot(spot->normal, other->normal) < UNIT / 2;
}

static bool pattern(Tone tone, int x, int y) {
    return tone == SOLID || (tone == CHEQUERED && (x + y) % 2 == 0) ||
           (tone == SPARSE && y % 2 == 0 && (x + y) % 4 == 0);
}

/* Whatever is not solid has a rim of ink, since it is seen against black. A line goes on the
 * further of two things, or on the darker side of a crease. */
static bool is_ink(const Inking *inking, int x, int y) {
    const Spot *spot = &inking->view->at[y][x];
    const Tone tone = tone_of(inking, spot);
    bool rim = false;
    bool line = false;
    for (int i = 0; i < 4; i++) {
        const Spot *other = &inking->view->at[y + beside[i][1]][x + beside[i][0]];
        if (!other->covered || is_behind(other, spot, beside[(i + 2) % 4])) {
            rim |= !other->covered || tone_of(inking, other) < SOLID;
        } else if (is_behind(spot, other, beside[i])) {
            line = true;
        } else if (is_crease(spot, other)) {
            const bool darker = dot(spot->normal, light) < dot(other->normal, light);
            line |= darker && tone_of(inking, other) == SOLID;
            rim |= !darker;
        }
    }
    const bool keeps_black = spot->brightness < UNIT / 8;
    return !line && !keeps_black && (rim || pattern(tone, x, y));
}

Bitmap inking_draw(const View *view, int lift) {
    const Inking inking = {view, lift};
    const Bitmap bitmap = bitmap_new(VIEW_SIDE, VIEW_SIDE, -VIEW_LEFT, -VIEW_BELOW);
    for (int y = 1; y < VIEW_SIDE - 1; y++) {
        for (int x = 1; x < VIEW_SIDE - 1; x++) {
            if (!view->at[y][x].covered) {
                continue;
            }
            *bitmap_at(&bitmap, x, y) |= PIXEL_OPAQUE | (is_ink(&inking, x, y) ? PIXEL_INK : 0);
            for (int i = 0; i < 4; i++) {
                *bitmap_at(&bitmap, x + beside[i][0], y + beside[i][1]) |= PIXEL_OPAQUE;
            }
        }
    }
    return bitmap;
}

#include "render3d/room/contour.h"

#include "render3d/polygon.h"

static const float least_area = 0.8F;

static bool has(const WallPatch *patch, uint8_t bits, int x, int y) {
    return sprite_pixel(&(Sprite){patch->width, patch->height, patch->texels}, x, y) & bits;
}

/* Where the artist's steps fall between the dewarp's, a level edge comes out as a row of teeth.
 * Each tooth and each gap counts as half, which makes the edge straight again. */
static float coverage(const WallPatch *patch, uint8_t bits, int x, int y) {
    const bool own = has(patch, bits, x, y);
    const bool lone = has(patch, bits, x - 1, y) != own && has(patch, bits, x + 1, y) != own;
    const bool in_upright_line =
        has(patch, bits, x, y - 1) == own && has(patch, bits, x, y + 1) == own;
    const bool has_twin = has(patch, bits, x - 2, y) == own || has(patch, bits, x + 2, y) == own;
    const bool inside = x >= 0 && x < patch->width && y >= 0 && y < patch->height;
    return inside && lone && has_twin && !in_upright_line ? 0.5F : (float)own;
}

typedef struct {
    const WallPatch *patch;
    uint8_t bits;
    float level;
    bool *walked; /* for each texel, whether an outline has passed along its south side */
} Tracer;

static float level_at(const Tracer *tracer, int x, int y) {
    return coverage(tracer->patch, tracer->bits, x, y) - tracer->level;
}

/* Walks anticlockwise round a shape, from the south side of that texel, with a point wherever the
 * coverage passes through the level between a texel and its neighbour. */
static GArray *walk(const Tracer *tracer, int start_x, int start_y) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(vec2s));
    int x = start_x;
    int y = start_y;
    Compass out = SOUTH;
    do {
        const Compass on = (out + 1) % COMPASS_POINTS;
        const int aside[2] = {compass_step(out, 0), compass_step(out, 1)};
        const int ahead[2] = {x + compass_step(on, 0), y + compass_step(on, 1)};
        const float own = level_at(tracer, x, y);
        const float reach = own / (own - level_at(tracer, x + aside[0], y + aside[1]));
        const vec2s point = {
            {(float)x + 0.5F + reach * (float)aside[0], (float)y + 0.5F + reach * (float)aside[1]}};
        g_array_append_val(points, point);
        g_assert(x >= 0 && y >= 0); /* it keeps to covered texels */
        tracer->walked[y * tracer->patch->width + x] |= out == SOUTH;
        if (level_at(tracer, ahead[0], ahead[1]) <= 0) {
            out = on;
        } else if (level_at(tracer, ahead[0] + aside[0], ahead[1] + aside[1]) <= 0) {
            x = ahead[0];
            y = ahead[1];
        } else {
            x = ahead[0] + aside[0];
            y = ahead[1] + aside[1];
            out = (out + 3) % COMPASS_POINTS;
        }
    } while (x != start_x || y != start_y || out != SOUTH);
    return points;
}

static void smooth(GArray *points) {
    vec2s *point = (vec2s *)points->data;
    const vec2s first = point[0];
    vec2s before = point[points->len - 1];
    for (guint i = 0; i < points->len; i++) {
        const vec2s between =
            glms_vec2_lerp(before, i + 1 < points->len ? point[i + 1] : first, 0.5F);
        before = point[i];
        point[i] = glms_vec2_lerp(point[i], between, 0.5F);
    }
}

/* Douglas and Peucker's method: adds the points from `first` up to, but without, `last`. */
// NOLINTNEXTLINE(misc-no-recursion): each call has fewer points
static void simplify(const GArray *points, guint first, guint last, float slack, GArray *kept) {
    const vec2s from = g_array_index(points, vec2s, first);
    const vec2s line = glms_vec2_sub(g_array_index(points, vec2s, last % points->len), from);
    guint furthest = first;
    float most = 0;
    for (guint i = first + 1; i < last; i++) {
        const vec2s way = glms_vec2_sub(g_array_index(points, vec2s, i), from);
        const float along =
            glm_clamp_zo(glms_vec2_dot(way, line) / (glms_vec2_norm2(line) + 1e-6F));
        const float off = glms_vec2_distance(way, glms_vec2_scale(line, along));
        furthest = off > most ? i : furthest;
        most = fmaxf(most, off);
    }
    if (most > slack) {
        simplify(points, first, furthest, slack, kept);
        simplify(points, furthest, last, slack, kept);
    } else {
        g_array_append_val(kept, from);
    }
}

GPtrArray *contour_trace(const WallPatch *patch, Tracing tracing) {
    GPtrArray *outlines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *walked = g_new0(bool, (gsize)patch->width *(gsize)patch->height + 1);
    const Tracer tracer = {patch, tracing.bits, tracing.level, walked};
    for (int i = 0; i < patch->width * patch->height; i++) {
        const int x = i % patch->width;
        const int y = i / patch->width;
        if (!walked[i] && level_at(&tracer, x, y) > 0 && level_at(&tracer, x, y - 1) <= 0) {
            g_autoptr(GArray) points = walk(&tracer, x, y);
            g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(vec2s));
            for (int pass = 0; pass < tracing.smoothing; pass++) {
                smooth(points);
            }
            simplify(points, 0, points->len, tracing.slack, kept);
            if (polygon_area((vec2s *)kept->data, kept->len) > least_area) {
                g_ptr_array_add(outlines, g_steal_pointer(&kept));
            }
        }
    }
    return outlines;
}

#include "app/atlas/sketch.h"

#include "app/atlas/lens.h"

#include <string.h>

/* In ems. */
static const float capital_height = 0.73F;
static const float letter_width = 0.66F;

GArray *sketch_new() {
    return g_array_new(FALSE, FALSE, sizeof(Mark));
}

void sketch_shape(GArray *marks, const vec2s *points, int count, uint32_t colour) {
    Mark mark = {.kind = MARK_SHAPE, .colour = colour, .count = count};
    memcpy(mark.points, points, (size_t)count * sizeof *points);
    g_array_append_val(marks, mark);
}

void sketch_pill(GArray *marks, vec2s middle, float length, float radius, uint32_t colour) {
    vec2s points[MARK_MOST_POINTS];
    for (int i = 0; i < MARK_MOST_POINTS; i++) {
        const float angle = 2 * GLM_PIf * ((float)i + 0.5F) / MARK_MOST_POINTS;
        points[i] = v2(middle.x + radius * cosf(angle) + copysignf(length / 2, cosf(angle)),
                       middle.y + radius * sinf(angle));
    }
    sketch_shape(marks, points, MARK_MOST_POINTS, colour);
}

void sketch_text(GArray *marks, MarkKind kind, const char *text, vec2s at, float size,
                 uint32_t colour) {
    Mark mark = {kind, colour, 1, {v2(at.x, at.y + size * capital_height / 2)}, .size = size};
    g_strlcpy(mark.text, text, sizeof mark.text);
    g_array_append_val(marks, mark);
}

void sketch_add(GArray *marks, const GArray *others, float scale, vec2s by) {
    for (guint i = 0; i < others->len; i++) {
        Mark mark = g_array_index(others, Mark, i);
        mark.size *= scale;
        for (int p = 0; p < mark.count; p++) {
            mark.points[p] = glms_vec2_muladds(mark.points[p], scale, by);
        }
        g_array_append_val(marks, mark);
    }
}

static void take_in(vec2s bounds[2], vec2s point) {
    bounds[0] = glms_vec2_minv(bounds[0], point);
    bounds[1] = glms_vec2_maxv(bounds[1], point);
}

void mark_bounds(const Mark *mark, vec2s bounds[2]) {
    const vec2s first = bounds[0] = bounds[1] = mark->points[0];
    if (mark->kind == MARK_SHAPE) {
        for (int i = 1; i < mark->count; i++) {
            take_in(bounds, mark->points[i]);
        }
    } else if (mark->kind == MARK_ROOM) {
        bounds[1] = glms_vec2_add(first, v2(PLATE_WIDTH, PLATE_HEIGHT));
    } else {
        const float width = (float)strlen(mark->text) * letter_width * mark->size;
        const float left = first.x - (mark->kind == MARK_CENTRED_TEXT ? width / 2 : 0);
        bounds[0] = v2(left, first.y - mark->size * capital_height);
        bounds[1] = v2(left + width, first.y + mark->size * (1 - capital_height));
    }
}

void sketch_bounds(const GArray *marks, vec2s bounds[2]) {
    mark_bounds(&g_array_index(marks, Mark, 0), bounds);
    for (guint i = 1; i < marks->len; i++) {
        vec2s own[2];
        mark_bounds(&g_array_index(marks, Mark, i), own);
        take_in(bounds, own[0]);
        take_in(bounds, own[1]);
    }
}

#include "snapshots/broomhold/art/raster.h"

enum { GRID = 4, SAMPLES = GRID * GRID, SIDE = GRID * VIEW_SIDE, STEP = UNIT / GRID };
enum { SNAPS = 16 }; /* the places that a corner can have across a pixel */

/* Each sample is a little off the middle of its cell, where the edges of boxes pass. */
static constexpr int nudge[2] = {STEP / 2 + 3, STEP / 2 + 7};

typedef struct {
    int64_t place[3]; /* right, up and towards the eye */
    int normal[3];
} Corner;

/* A model's numbers are often halves and tenths, which this keeps away from a tie. */
static int snap(float value) {
    return (int)floorf(value * SNAPS + 0.4871F) * (UNIT / SNAPS);
}

/* The eye is to the south-east and 30 degrees up. */
static vec3s to_eye_axes(vec3s v) {
    const float along = (v.x - v.y) * GLM_SQRT1_2f;
    const float cos_30 = 0.8660254F;
    return v3((v.x + v.y) * GLM_SQRT1_2f, v.z * cos_30 - along / 2, along * cos_30 + v.z / 2);
}

static Corner corner_of(const Vertex *vertex, mat4s transform) {
    const vec3s place = glms_vec3_add(
        glms_vec3_scale(to_eye_axes(glms_mat4_mulv3(transform, vertex->position, 1)), GLM_SQRT2f),
        v3(VIEW_LEFT, VIEW_BELOW, VIEW_SIDE));
    const vec3s normal =
        glms_vec3_normalize(to_eye_axes(glms_mat4_mulv3(transform, vertex->normal, 0)));
    Corner corner;
    for (int axis = 0; axis < 3; axis++) {
        corner.place[axis] = snap(place.raw[axis]);
        corner.normal[axis] = snap(normal.raw[axis]);
    }
    return corner;
}

/* Twice the area of the triangle from a to b to the point. */
static int64_t area_to(const Corner *a, const Corner *b, int64_t x, int64_t y) {
    return (b->place[0] - a->place[0]) * (y - a->place[1]) -
           (b->place[1] - a->place[1]) * (x - a->place[0]);
}

static void sample_triangle(Spot *sample, const Corner c[3], Spot spot, int x, int y) {
    int64_t weights[3];
    for (int i = 0; i < 3; i++) {
        weights[i] =
            area_to(&c[(i + 1) % 3], &c[(i + 2) % 3], x * STEP + nudge[0], y * STEP + nudge[1]);
    }
    const int64_t whole = weights[0] + weights[1] + weights[2];
    if (whole == 0 || weights[0] < 0 || weights[1] < 0 || weights[2] < 0) {
        return;
    }
    int64_t sums[4] = {};
    for (int i = 0; i < 3; i++) {
        for (int axis = 0; axis < 3; axis++) {
            sums[axis] += weights[i] * c[i].normal[axis];
        }
        sums[3] += weights[i] * c[i].place[2];
    }
    for (int axis = 0; axis < 3; axis++) {
        spot.normal[axis] = (int)(sums[axis] / whole);
    }
    spot.nearness = (int)(sums[3] / whole);
    if (spot.nearness > sample->nearness) {
        *sample = spot;
    }
}

static bool is_sliver(const Corner c[3]) {
    const int64_t area = area_to(&c[0], &c[1], c[2].place[0], c[2].place[1]);
    bool sliver = false;
    for (int i = 0; i < 3; i++) {
        const int64_t x = c[i].place[0] - c[(i + 1) % 3].place[0];
        const int64_t y = c[i].place[1] - c[(i + 1) % 3].place[1];
        sliver |= area * area < (x * x + y * y) * UNIT * UNIT;
    }
    return sliver;
}

static void fill_triangle(Spot *samples, const Corner c[3], Spot spot) {
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        const int64_t a = c[0].place[axis];
        const int64_t b = c[1].place[axis];
        const int64_t least = MIN(a, b);
        const int64_t most = MAX(a, b);
        low[axis] = (int)MAX(MIN(least, c[2].place[axis]) / STEP, 0);
        high[axis] = (int)MIN(MAX(most, c[2].place[axis]) / STEP, SIDE - 1);
    }
    spot.flat = memcmp(c[0].normal, c[1].normal, sizeof c->normal) == 0 &&
                memcmp(c[0].normal, c[2].normal, sizeof c->normal) == 0;
    spot.sliver = is_sliver(c);
    for (int y = low[1]; y <= high[1]; y++) {
        for (int x = low[0]; x <= high[0]; x++) {
            sample_triangle(&samples[y * SIDE + x], c, spot, x, y);
        }
    }
}

static void fill_part(Spot *samples, const GArray *palette, const Mesh *mesh, const Part *part,
                      mat4s transform) {
    for (uint32_t i = part->first_index; i < part->first_index + part->index_count; i += 3) {
        const Vertex *vertex = nullptr;
        Corner corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            vertex = &g_array_index(mesh->vertices, Vertex,
                                    g_array_index(mesh->indices, uint32_t, i + k));
            corners[k] = corner_of(vertex, transform);
        }
        const Paint *paint = palette_find(palette, &vertex->material);
        if (paint->ink != HIDDEN) {
            fill_triangle(samples, corners, (Spot){.paint = paint});
        }
    }
}

static bool is_detail(Ink ink) {
    return ink == BLACK || ink == BRIGHT;
}

/* A pixel shows the colour that fills most of it, on its widest face or else nearest the middle.
 * Details count for more, so that an eye is not lost. */
static Spot resolve(const Spot *samples, int x, int y) {
    static constexpr int from_middle[SAMPLES] = {5, 10, 6, 9, 1, 14, 2, 13,
                                                 4, 11, 7, 8, 0, 15, 3, 12};
    const Spot *within[SAMPLES];
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        within[count] =
            &samples[(y * GRID + from_middle[i] / GRID) * SIDE + x * GRID + from_middle[i] % GRID];
        count += within[count]->paint != nullptr;
    }
    Spot best = {};
    int most = 0;
    for (int i = 0; i < count && count >= SAMPLES / 2 - 1; i++) {
        const int weight = is_detail(within[i]->paint->ink) ? 3 : 2;
        int votes = 0;
        for (int k = 0; k < count; k++) {
            const bool level = !within[i]->sliver && memcmp(within[k]->normal, within[i]->normal,
                                                            sizeof best.normal) == 0;
            votes += within[k]->paint == within[i]->paint ? SAMPLES * weight + level : 0;
        }
        if (votes > most) {
            most = votes;
            best = *within[i];
        }
    }
    return best;
}

View *raster_view(const Model *model, const GArray *palette, const mat4s joints[MODEL_MAX_JOINTS]) {
    g_autofree Spot *samples = g_new0(Spot, (size_t)SIDE * SIDE);
    for (guint i = 0; i < model->parts->len; i++) {
        const Part *part = &g_array_index(model->parts, Part, i);
        fill_part(samples, palette, &model->mesh, part, joints[part->joint]);
    }
    View *view = g_new(View, 1);
    for (int y = 0; y < VIEW_SIDE; y++) {
        for (int x = 0; x < VIEW_SIDE; x++) {
            view->at[y][x] = resolve(samples, x, y);
        }
    }
    return view;
}

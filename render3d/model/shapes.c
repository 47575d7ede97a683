#include "render3d/model/shapes.h"

#include <string.h>

enum { MAX_RING = SHAPE_MAX_NUMBERS };
G_STATIC_ASSERT((int)MAX_RING >= (int)SHAPE_MAX_SIDES);

static uint32_t sides_for(const ShapeSpec *spec, float radius) {
    const float sides = spec->sides ? spec->sides : 2 * roundf(2.5F + radius * 1.1F);
    return (uint32_t)glm_clamp(sides, 3, SHAPE_MAX_SIDES);
}

/* A circle or ellipse with these half-axes, or a point if it has no size. */
static void add_round(Solid *solid, vec3s centre, vec3s across, vec3s along, uint32_t sides) {
    vec3s ring[MAX_RING];
    const uint32_t count = glms_vec3_norm(across) < 1e-4F ? 1 : sides;
    for (uint32_t i = 0; i < count; i++) {
        const float angle = 2 * GLM_PIf * (float)i / (float)sides;
        ring[i] =
            glms_vec3_muladds(along, sinf(angle), glms_vec3_muladds(across, cosf(angle), centre));
    }
    solid_add_ring(solid, ring, count);
}

static void add_point(Solid *solid, vec3s point) {
    solid_add_ring(solid, &point, 1);
}

static void build_ellipsoid(Solid *solid, const ShapeSpec *spec) {
    const float *n = spec->numbers;
    const vec3s radii = spec->count == 1 ? v3(n[0], n[0], n[0]) : v3(n[0], n[1], n[2]);
    const uint32_t sides = sides_for(spec, glms_vec3_max(radii));
    const uint32_t bands = MAX(2, sides / 2);
    for (uint32_t band = 0; band <= bands; band++) {
        const float angle = GLM_PIf * (float)band / (float)bands;
        add_round(solid, v3(0, 0, -radii.z * cosf(angle)), v3(radii.x * sinf(angle), 0, 0),
                  v3(0, radii.y * sinf(angle), 0), sides);
    }
}

static void build_lathe(Solid *solid, const ShapeSpec *spec) {
    const float *n = spec->numbers;
    float widest = 0;
    for (int i = 0; i < spec->count; i += 2) {
        widest = fmaxf(widest, n[i]);
    }
    add_point(solid, v3(0, 0, n[1] * HEIGHT_SCALE));
    for (int i = 0; i < spec->count; i += 2) {
        add_round(solid, v3(0, 0, n[i + 1] * HEIGHT_SCALE), v3(n[i], 0, 0), v3(0, n[i], 0),
                  sides_for(spec, widest));
    }
    add_point(solid, v3(0, 0, n[spec->count - 1] * HEIGHT_SCALE));
}

static vec3s path_point(const ShapeSpec *spec, int index) {
    const float *n = &spec->numbers[(ptrdiff_t)4 * CLAMP(index, 0, spec->count / 4 - 1)];
    return v3(n[0], n[1], n[2] * HEIGHT_SCALE);
}

/* The ring of a tube at `angle` from its point's equator towards the way that it runs. */
static void add_tube_ring(Solid *solid, vec3s centre, vec3s way, vec3s across, float radius,
                          float angle, uint32_t sides) {
    const float width = radius * cosf(angle);
    add_round(solid, glms_vec3_muladds(way, radius * sinf(angle), centre),
              glms_vec3_scale(across, width), glms_vec3_scale(glms_vec3_cross(way, across), width),
              sides);
}

static void build_tube(Solid *solid, const ShapeSpec *spec) {
    const int last = spec->count / 4 - 1;
    float widest = 0;
    for (int i = 3; i < spec->count; i += 4) {
        widest = fmaxf(widest, spec->numbers[i]);
    }
    vec3s across = v3(0.48F, 0.6F, 0.64F); /* any way that no path is likely to run */
    for (int i = 0; i <= last; i++) {
        const vec3s way =
            glms_vec3_normalize(glms_vec3_sub(path_point(spec, i + 1), path_point(spec, i - 1)));
        across = glms_vec3_normalize(glms_vec3_muladds(way, -glms_vec3_dot(across, way), across));
        const float radius = spec->numbers[4 * i + 3];
        const int cap = radius > 1.5F ? 3 : 2; /* rings in a rounded end */
        for (int step = i == 0 ? -cap : 0; step <= (i == last ? cap : 0); step++) {
            add_tube_ring(solid, path_point(spec, i), way, across, radius,
                          GLM_PI_2f * (float)step / (float)cap, sides_for(spec, widest));
        }
    }
}

/* A corner of a convex outline in x and z, with both of its edges moved in by `inset`. */
static vec3s inset_corner(const vec3s *outline, uint32_t count, uint32_t i, float inset) {
    const vec3s back =
        glms_vec3_normalize(glms_vec3_sub(outline[(i + count - 1) % count], outline[i]));
    const vec3s on = glms_vec3_normalize(glms_vec3_sub(outline[(i + 1) % count], outline[i]));
    const float sine = fmaxf(glms_vec3_norm(glms_vec3_cross(back, on)), 0.2F);
    return glms_vec3_muladds(glms_vec3_add(back, on), inset / sine, outline[i]);
}

/* One slice of an extrusion at depth y: the outline, moved in, with its corners cut off. */
static void add_slice(Solid *solid, const vec3s *outline, uint32_t count, float y, float bevel,
                      bool face) {
    vec3s ring[MAX_RING];
    uint32_t made = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vec3s inner = inset_corner(outline, count, i, bevel);
        for (uint32_t half = 0; half < (bevel > 0 ? 2 : 1); half++) {
            const vec3s other = outline[(i + (half ? 1 : count - 1)) % count];
            const vec3s edge = glms_vec3_normalize(glms_vec3_sub(other, outline[i]));
            const float along = glms_vec3_dot(glms_vec3_sub(inner, outline[i]), edge);
            ring[made] = face ? inner : glms_vec3_muladds(edge, along, outline[i]);
            ring[made++].y = y;
        }
    }
    solid_add_ring(solid, ring, made);
}

static void extrude(Solid *solid, const vec3s *outline, uint32_t count, float depth, float bevel) {
    vec3s centre = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        centre = glms_vec3_muladds(outline[i], 1 / (float)count, centre);
    }
    add_point(solid, v3(centre.x, -depth / 2, centre.z));
    add_slice(solid, outline, count, -depth / 2, bevel, true);
    if (bevel > 0) {
        add_slice(solid, outline, count, bevel - depth / 2, bevel, false);
        add_slice(solid, outline, count, depth / 2 - bevel, bevel, false);
    }
    add_slice(solid, outline, count, depth / 2, bevel, true);
    add_point(solid, v3(centre.x, depth / 2, centre.z));
}

static void build_box(Solid *solid, const ShapeSpec *spec) {
    const float x = spec->numbers[0] / 2;
    const float z = spec->numbers[2] / 2 * HEIGHT_SCALE;
    const vec3s outline[4] = {v3(-x, 0, -z), v3(x, 0, -z), v3(x, 0, z), v3(-x, 0, z)};
    extrude(solid, outline, 4, spec->numbers[1], spec->bevel);
}

static void build_prism(Solid *solid, const ShapeSpec *spec) {
    vec3s outline[MAX_RING / 2];
    uint32_t count = 0;
    for (int i = 1; i < spec->count; i += 2) {
        outline[count++] = v3(spec->numbers[i], 0, spec->numbers[i + 1] * HEIGHT_SCALE);
    }
    extrude(solid, outline, count, spec->numbers[0], spec->bevel);
}

const Shape *shape_named(const char *name) {
    static const Shape shapes[] = {
        {"box", "a width, a depth and a height", 3, 0, 0, false, build_box},
        {"sphere", "a radius", 1, 0, 0, true, build_ellipsoid},
        {"ellipsoid", "three radii", 3, 0, 0, true, build_ellipsoid},
        {"lathe", "two or more pairs of radius and z", 0, 2, 2, false, build_lathe},
        {"tube", "two or more sets of x, y, z and radius", 0, 4, 2, true, build_tube},
        {"prism", "a depth, then three or more pairs of x and z", 1, 2, 3, false, build_prism},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        if (strcmp(shapes[i].name, name) == 0) {
            return &shapes[i];
        }
    }
    return NULL;
}

bool shape_takes(const Shape *shape, int count) {
    const int rest = count - shape->fixed;
    return shape->group ? rest % shape->group == 0 && rest / shape->group >= shape->least_groups
                        : rest == 0;
}

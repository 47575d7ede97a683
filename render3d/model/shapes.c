#include "render3d/model/shapes.h"

#include "render3d/polygon.h"

#include <string.h>

enum {
    MAX_RING = SHAPE_MAX_NUMBERS,
    CURVE_STEPS = 4,
    MAX_PATH = CURVE_STEPS * SHAPE_MAX_NUMBERS / 2
};
static_assert(MAX_RING - SHAPE_MAX_SIDES >= 0);

/* Software renderers pay for each triangle, so they get none that is hardly seen. */
static const float least_fast_bevel = 0.45F;

static uint32_t sides_for(const ShapeSpec *spec, float radius) {
    const float by_size = spec->quality == QUALITY_FAST ? 2 * roundf(1.7F + 0.62F * radius)
                                                        : 4 * roundf(2.4F + 0.9F * radius);
    return (uint32_t)glm_clamp(spec->sides != 0 ? spec->sides : by_size, 3, SHAPE_MAX_SIDES);
}

/* The points of a lathe's profile or of a tube: a place, and in w a radius. */
typedef struct {
    vec4s points[MAX_PATH];
    int count;
    float widest;
} Path;

static vec4s given_point(const ShapeSpec *spec, int group, int index) {
    const float *n = &spec->numbers[(ptrdiff_t)group * CLAMP(index, 0, spec->count / group - 1)];
    return group == 2 ? glms_vec4(from_game_units(v3(0, 0, n[1])), n[0])
                      : glms_vec4(from_game_units(v3(n[0], n[1], n[2])), n[3]);
}

/* A curved path is a Catmull-Rom spline. */
static Path path_of(const ShapeSpec *spec, int group) {
    const int steps = spec->curved != 0 && spec->quality == QUALITY_HIGH ? CURVE_STEPS : 1;
    Path path = {.count = (spec->count / group - 1) * steps + 1};
    for (int i = 0; i < path.count; i++) {
        const float t = (float)(i % steps) / (float)steps;
        const float weights[4] = {t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2,
                                  t * (t * (4 - 3 * t) + 1) / 2, t * t * (t - 1) / 2};
        for (int k = 0; k < 4; k++) {
            path.points[i] = glms_vec4_muladds(given_point(spec, group, i / steps + k - 1),
                                               weights[k], path.points[i]);
        }
        path.points[i].w = fmaxf(path.points[i].w, 0);
        path.widest = fmaxf(path.widest, path.points[i].w);
    }
    return path;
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
    const Path path = path_of(spec, 2);
    g_assert(path.count > 0);
    add_point(solid, glms_vec3(path.points[0]));
    for (int i = 0; i < path.count; i++) {
        const vec4s point = path.points[i];
        add_round(solid, glms_vec3(point), v3(point.w, 0, 0), v3(0, point.w, 0),
                  sides_for(spec, path.widest));
    }
    add_point(solid, glms_vec3(path.points[path.count - 1]));
}

static void build_upright(Solid *solid, const ShapeSpec *spec, float top_radius) {
    ShapeSpec lathe = *spec;
    memcpy(lathe.numbers, (float[]){spec->numbers[0], 0, top_radius, spec->numbers[1]},
           4 * sizeof(float));
    lathe.count = 4;
    build_lathe(solid, &lathe);
}

static void build_cylinder(Solid *solid, const ShapeSpec *spec) {
    build_upright(solid, spec, spec->numbers[0]);
}

static void build_cone(Solid *solid, const ShapeSpec *spec) {
    build_upright(solid, spec, 0);
}

static void build_torus(Solid *solid, const ShapeSpec *spec) {
    const ShapeSpec by_size = {.quality = spec->quality};
    const uint32_t bands = sides_for(&by_size, spec->numbers[1]);
    for (uint32_t band = 0; band <= bands; band++) {
        const float angle = 2 * GLM_PIf * (float)band / (float)bands;
        const float radius = spec->numbers[0] - spec->numbers[1] * cosf(angle);
        add_round(solid, v3(0, 0, -spec->numbers[1] * sinf(angle)), v3(radius, 0, 0),
                  v3(0, radius, 0), sides_for(spec, spec->numbers[0]));
    }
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
    const Path path = path_of(spec, 4);
    const int last = path.count - 1;
    vec3s across = v3(0.48F, 0.6F, 0.64F); /* any way that no path is likely to run */
    for (int i = 0; i <= last; i++) {
        const vec3s way = glms_vec3_normalize(
            glms_vec3(glms_vec4_sub(path.points[MIN(i + 1, last)], path.points[MAX(i - 1, 0)])));
        across = glms_vec3_normalize(glms_vec3_muladds(way, -glms_vec3_dot(across, way), across));
        const float radius = path.points[i].w;
        /* The rings in a rounded end. */
        const int cap = (spec->quality == QUALITY_FAST ? 1 : 3) + (radius > 1.2F);
        for (int step = i == 0 ? -cap : 0; step <= (i == last ? cap : 0); step++) {
            add_tube_ring(solid, glms_vec3(path.points[i]), way, across, radius,
                          GLM_PI_2f * (float)step / (float)cap, sides_for(spec, path.widest));
        }
    }
}

static void build_capsule(Solid *solid, const ShapeSpec *spec) {
    const float *n = spec->numbers;
    ShapeSpec tube = *spec;
    memcpy(tube.numbers, (float[]){0, 0, 0, n[0], 0, 0, n[1], n[0]}, 8 * sizeof(float));
    tube.count = 8;
    build_tube(solid, &tube);
}

/* One slice of an extrusion at depth y. A bevel makes two points of each corner: together and
 * moved in on a face, and apart along the edges between the faces. */
static void add_slice(Solid *solid, const vec2s *outline, uint32_t count, float y, float bevel,
                      bool face) {
    vec3s ring[MAX_RING];
    uint32_t made = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vec2s inner = polygon_inset(outline, count, i, bevel);
        for (uint32_t half = 0; half < (bevel > 0 ? 2 : 1); half++) {
            const vec2s other = outline[(i + (half ? 1 : count - 1)) % count];
            const vec2s edge = glms_vec2_normalize(glms_vec2_sub(other, outline[i]));
            const float along = fmaxf(glms_vec2_dot(glms_vec2_sub(inner, outline[i]), edge), 0);
            const vec2s point = face ? inner : glms_vec2_muladds(edge, along, outline[i]);
            ring[made++] = v3(point.x, y, point.y);
        }
    }
    solid_add_ring(solid, ring, made);
}

static void extrude(Solid *solid, const vec2s *outline, uint32_t count, float depth,
                    const ShapeSpec *spec) {
    const bool too_fine = spec->quality == QUALITY_FAST && spec->bevel < least_fast_bevel;
    const float bevel = too_fine ? 0 : fmaxf(spec->bevel, 0);
    g_autoptr(GArray) face = polygon_triangles(outline, count);
    for (guint i = 0; bevel > 0 && i < face->len; i++) {
        g_array_index(face, uint32_t, i) *= 2;
    }
    add_slice(solid, outline, count, -depth / 2, bevel, true);
    solid_close_ring(solid, face, true);
    if (bevel > 0) {
        add_slice(solid, outline, count, bevel - depth / 2, bevel, false);
        add_slice(solid, outline, count, depth / 2 - bevel, bevel, false);
    }
    add_slice(solid, outline, count, depth / 2, bevel, true);
    solid_close_ring(solid, face, false);
}

static void build_box(Solid *solid, const ShapeSpec *spec) {
    const float x = spec->numbers[0] / 2;
    const float z = spec->numbers[2] / 2 * HEIGHT_SCALE;
    const vec2s outline[4] = {{{-x, -z}}, {{x, -z}}, {{x, z}}, {{-x, z}}};
    extrude(solid, outline, 4, spec->numbers[1], spec);
}

static void build_prism(Solid *solid, const ShapeSpec *spec) {
    vec2s outline[MAX_RING / 2];
    uint32_t count = 0;
    for (int i = 1; i < spec->count; i += 2) {
        outline[count++] = (vec2s){{spec->numbers[i], spec->numbers[i + 1] * HEIGHT_SCALE}};
    }
    extrude(solid, outline, count, spec->numbers[0], spec);
}

const Shape *shape_named(const char *name) {
    static const Shape shapes[] = {
        {"box", "a width, a depth and a height", 3, 0, 0, false, build_box},
        {"sphere", "a radius", 1, 0, 0, true, build_ellipsoid},
        {"ellipsoid", "three radii", 3, 0, 0, true, build_ellipsoid},
        {"cylinder", "a radius and a height", 2, 0, 0, false, build_cylinder},
        {"cone", "a radius and a height", 2, 0, 0, false, build_cone},
        {"capsule", "a radius and a height", 2, 0, 0, true, build_capsule},
        {"torus", "the radius of its ring and that of its tube", 2, 0, 0, true, build_torus},
        {"lathe", "two or more pairs of radius and z", 0, 2, 2, false, build_lathe},
        {"tube", "two or more sets of x, y, z and radius", 0, 4, 2, true, build_tube},
        {"prism", "a depth, then three or more pairs of x and z", 1, 2, 3, false, build_prism},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        if (strcmp(shapes[i].name, name) == 0) {
            return &shapes[i];
        }
    }
    return nullptr;
}

bool shape_takes(const Shape *shape, int count) {
    const int rest = count - shape->fixed;
    return shape->group ? rest % shape->group == 0 && rest / shape->group >= shape->least_groups
                        : rest == 0;
}

const char *shape_fault(const Shape *shape, const ShapeSpec *spec) {
    for (int i = 0; i < shape->fixed; i++) {
        if (spec->numbers[i] <= 0) {
            return "a size of 0 or less";
        }
        if (2 * spec->bevel > spec->numbers[i] * (i == 2 ? HEIGHT_SCALE : 1)) {
            return "a bevel of more than half its size";
        }
    }
    const int first_radius = shape->build == build_tube ? 3 : 0;
    for (int i = first_radius; shape->fixed == 0 && i < spec->count; i += shape->group) {
        if (spec->numbers[i] < 0) {
            return "a negative radius";
        }
    }
    return nullptr;
}

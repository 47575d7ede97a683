#include "render3d/model/layout.h"

#include "render3d/model/model.h"

enum { MAX_COPIES = 256, MAX_TRIANGLES = 200000 };

static const float smooth_crease = 42 * GLM_PIf / 180; /* just under a bevel's angle */
static const float soft_crease = 80 * GLM_PIf / 180;
static const float flat_crease = 1 * GLM_PIf / 180;

typedef struct {
    vec3s at, turn, scale;
    float row[4]; /* a count, and the step between copies */
    float ring, mirror_x, mirror_y;
    float rough, flat, soft, worn;
    float fine, coarse;
} Layout;

static mat4s copy_transform(const Layout *layout, int along_row, int round_ring, int mirror) {
    const vec3s step = v3(layout->row[1], layout->row[2], layout->row[3]);
    const vec3s at = from_game_units(glms_vec3_muladds(step, (float)along_row, layout->at));
    mat4s outer = glms_scale_make(v3(mirror & 1 ? -1 : 1, mirror & 2 ? -1 : 1, 1));
    outer = glms_rotate_z(outer, 2 * GLM_PIf * (float)round_ring / layout->ring);
    return glms_mat4_mul(outer, model_transform(at, layout->turn, layout->scale));
}

/* False once the mesh is too large. */
static bool emit_copies(const Solid *solid, const Layout *layout, const ShapeContext *context,
                        Mesh *mesh) {
    Finish finish = context->finish;
    const int mirrors = (layout->mirror_x != 0) | (layout->mirror_y != 0) << 1;
    finish.worn = layout->worn;
    finish.crease = layout->flat != 0   ? flat_crease
                    : layout->soft != 0 ? soft_crease
                                        : smooth_crease;
    for (int mirror = 0; mirror < 4; mirror++) {
        for (int i = 0; !(mirror & ~mirrors) && i < (int)layout->row[0] * (int)layout->ring; i++) {
            solid_emit(solid,
                       glms_mat4_mul(context->group, copy_transform(layout, i / (int)layout->ring,
                                                                    i % (int)layout->ring, mirror)),
                       finish, mesh);
            if (mesh->indices->len > 3 * MAX_TRIANGLES) {
                return false;
            }
        }
    }
    return true;
}

bool layout_parse(Words *words, const Shape *shape, const ShapeContext *context, Mesh *mesh) {
    ShapeSpec spec = {.quality = context->quality};
    spec.count = words_numbers(words, spec.numbers, SHAPE_MAX_NUMBERS);
    if (spec.count < 0) {
        return false;
    }
    if (spec.count == SHAPE_MAX_NUMBERS && *words->next && !g_ascii_isalpha(**words->next)) {
        return words_fail(words, "a shape has at most %d numbers", SHAPE_MAX_NUMBERS);
    }
    if (!shape_takes(shape, spec.count)) {
        return words_fail(words, "a %s takes %s", shape->name, shape->usage);
    }
    Layout layout = {.scale = v3(1, 1, 1), .row = {1}, .ring = 1, .soft = shape->soft};
    const Option options[] = {
        {"at", 3, layout.at.raw},
        {"turn", 3, layout.turn.raw},
        {"scale", 3, layout.scale.raw},
        {"row", 4, layout.row},
        {"ring", 1, &layout.ring},
        {"mirror-x", 0, &layout.mirror_x},
        {"mirror-y", 0, &layout.mirror_y},
        {"rough", 1, &layout.rough},
        {"worn", 1, &layout.worn},
        {"flat", 0, &layout.flat},
        {"soft", 0, &layout.soft},
        {"fine", 0, &layout.fine},
        {"coarse", 0, &layout.coarse},
        {"curved", 0, &spec.curved},
        {"sides", 1, &spec.sides},
        {"bevel", 1, &spec.bevel},
        {0},
    };
    if (!words_options(words, options)) {
        return false;
    }
    if (layout.row[0] * layout.ring > MAX_COPIES) {
        return words_fail(words, "a row and a ring make at most %d copies", MAX_COPIES);
    }
    const char *fault = layout.scale.x * layout.scale.y * layout.scale.z == 0
                            ? "a scale of 0"
                            : shape_fault(shape, &spec);
    if (fault) {
        return words_fail(words, "this %s has %s", shape->name, fault);
    }
    if ((spec.quality == QUALITY_FAST ? layout.fine : layout.coarse) != 0) {
        return true;
    }
    g_auto(Solid) solid = solid_new();
    shape->build(&solid, &spec);
    if (solid.triangles->len == 0) {
        return words_fail(words, "this %s has no size", shape->name);
    }
    solid_roughen(&solid, layout.rough);
    return emit_copies(&solid, &layout, context, mesh) ||
           words_fail(words, "a model has at most %d triangles", MAX_TRIANGLES);
}

#include "render3d/room/relief.h"

#include "render3d/model/solid.h"
#include "render3d/noise.h"
#include "render3d/polygon.h"
#include "render3d/room/contour.h"
#include "render3d/room/masonry.h"

/* A ring of a piece: how far in from its outline, and how much of the way to its face. */
typedef struct {
    float inset, rise;
} Ring;

typedef struct {
    Tracing tracing;
    float crease; /* degrees */
    int ring_count;
    Ring rings[4];
} Cut;

/* Chosen by eye. */
static const Cut stone_cuts[QUALITY_COUNT] = {
    [QUALITY_HIGH] = {{PIXEL_INK, 0.55F, 0, 0.5F}, 40, 3, {{-0.3F, 0}, {-0.2F, 0.7F}, {0.2F, 1}}},
    [QUALITY_FAST] = {{PIXEL_INK, 0.55F, 0, 0.85F}, 1, 2, {{-0.4F, 0}, {0, 1}}},
};
static const Cut stem_cuts[QUALITY_COUNT] = {
    [QUALITY_HIGH] = {{PIXEL_INK, 0.52F, 3, 0.14F},
                      75,
                      4,
                      {{0.1F, 0}, {-0.3F, 0.5F}, {-0.15F, 0.82F}, {0.25F, 1}}},
    [QUALITY_FAST] = {{PIXEL_INK, 0.52F, 3, 0.7F}, 1, 2, {{-0.5F, 0.3F}, {0, 1}}},
};
static const Cut pad_cuts[QUALITY_COUNT] = {
    [QUALITY_HIGH] = {{PIXEL_INK, 0.52F, 0, 0.9F}, 20, 3, {{0, 0}, {0, 0.6F}, {0.55F, 1}}},
    [QUALITY_FAST] = {{PIXEL_INK, 0.52F, 0, 0.9F}, 1, 1, {{0.1F, 1}}},
};
static const Cut *const cuts[] = {[STONES] = stone_cuts, [STEMS] = stem_cuts, [PADS] = pad_cuts};
static const Cut whole_cut = {
    {PIXEL_INK | PIXEL_OPAQUE, 0.2F, 0, 0.2F}, 1, 2, {{-0.3F, 0}, {-0.3F, 1}}};

static bool makes_pads(const ReliefOrder *order) {
    return order->style->pieces == PADS && !order->whole;
}

/* A pad runs on into the next patch, so it keeps a square edge where it meets its patch's side. */
static vec2s run_on(vec2s corner, vec2s inset, float width) {
    const float side = corner.x < width / 2 ? 0 : width;
    return (vec2s){{fabsf(corner.x - side) < 1 ? side : inset.x, inset.y}};
}

/* Its back is at y = 0, and it faces south. A back that is against masonry is left open. */
static Solid raise_piece(const ReliefOrder *order, const GArray *outline, const Cut *cut) {
    const float depth = order->style->relief;
    const vec2s *corners = (const vec2s *)outline->data;
    g_autoptr(GArray) face = polygon_triangles(corners, outline->len);
    g_autofree vec3s *points = g_new(vec3s, outline->len);
    Solid solid = solid_new();
    for (int r = 0; r < cut->ring_count; r++) {
        for (guint i = 0; i < outline->len; i++) {
            const vec2s inset = polygon_inset(corners, outline->len, i, cut->rings[r].inset);
            const vec2s at =
                makes_pads(order) ? run_on(corners[i], inset, (float)order->sprite->width) : inset;
            points[i] = from_game_units(v3(at.x, -depth * cut->rings[r].rise, at.y));
        }
        solid_add_ring(&solid, points, outline->len);
        if (r == 0 && order->whole) {
            solid_close_ring(&solid, face, true);
        }
    }
    solid_close_ring(&solid, face, false);
    return solid;
}

/* The outlines of the pieces, square on, from the corner that this gives. Sliding columns of pixels
 * would break the thin lines between pads, so those are traced first and straightened after. */
static GPtrArray *trace_pieces(const ReliefOrder *order, const Cut *cut, float *u, float *v) {
    const SceneObject *object = order->object;
    const bool runs_north = object->size[0] == 0;
    const bool slanted = makes_pads(order);
    g_auto(WallPatch) patch = slanted ? wall_patch_slanted(order->sprite, object->mirrored)
                                      : dewarp(order->sprite, object->mirrored, runs_north);
    GPtrArray *outlines = contour_trace(&patch, cut->tracing);
    for (guint i = outlines->len; !order->whole && i-- > 0;) {
        const GArray *outline = outlines->pdata[i];
        for (guint k = 0; slanted && k < outline->len; k++) {
            vec2s *corner = &g_array_index(outline, vec2s, k);
            corner->y -= (runs_north ? 0.5F : -0.5F) * corner->x;
        }
        if (polygon_area((vec2s *)outline->data, outline->len) < order->style->speck) {
            g_ptr_array_remove_index(outlines, i);
        }
    }
    wall_patch_corner(&patch, object, u, v);
    return outlines;
}

Model *relief_make(const ReliefOrder *order) {
    const SceneObject *object = order->object;
    const Cut *cut = order->whole ? &whole_cut : &cuts[order->style->pieces][order->quality];
    const bool runs_north = object->size[0] == 0;
    const float depth = order->style->relief;
    float u = 0;
    float v = 0;
    g_autoptr(GPtrArray) outlines = trace_pieces(order, cut, &u, &v);

    Model *model = model_new();
    for (guint i = 0; i < outlines->len; i++) {
        g_auto(Solid) solid = raise_piece(order, outlines->pdata[i], cut);
        const float shade =
            0.93F +
            order->style->mottle * (noise_at(object->graphic, (int)i, object->mirrored) - 0.5F);
        solid_emit(
            &solid, glms_mat4_identity(),
            (Finish){masonry_material(order->style->patch, shade), true, glm_rad(cut->crease), 0},
            &model->mesh);
    }
    const mat4s placement =
        glms_translate(glms_rotate_make(runs_north ? GLM_PI_2f : 0, v3(0, 0, 1)),
                       from_game_units(v3(u, depth, v)));
    for (guint i = 0; i < model->mesh.vertices->len; i++) {
        Vertex *vertex = &g_array_index(model->mesh.vertices, Vertex, i);
        vertex->position = glms_mat4_mulv3(placement, vertex->position, 1);
        vertex->normal = glms_mat4_mulv3(placement, vertex->normal, 0);
    }
    model_end_part(model, g_quark_from_static_string(order->style->patch.texture));
    return model;
}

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
    [QUALITY_HIGH] = {{PIXEL_INK, 0.55F, 1, 0.95F}, 20, 3, {{-0.35F, 0}, {-0.3F, 0.6F}, {0.1F, 1}}},
    [QUALITY_FAST] = {{PIXEL_INK, 0.55F, 1, 0.95F}, 1, 2, {{-0.35F, 0.3F}, {0, 1}}},
};
static const Cut *const cuts[] = {[STONES] = stone_cuts, [STEMS] = stem_cuts, [PADS] = pad_cuts};
static const Cut whole_cut = {
    {PIXEL_INK | PIXEL_OPAQUE, 0.2F, 0, 0.2F}, 1, 2, {{-0.3F, 0}, {-0.3F, 1}}};

/* Its back is at y = 0, and it faces south. A back that is against masonry is left open. */
static Solid raise_piece(const GArray *outline, const Cut *cut, float depth, bool closed) {
    const vec2s *corners = (const vec2s *)outline->data;
    g_autoptr(GArray) face = polygon_triangles(corners, outline->len);
    g_autofree vec3s *points = g_new(vec3s, outline->len);
    Solid solid = solid_new();
    for (int r = 0; r < cut->ring_count; r++) {
        for (guint i = 0; i < outline->len; i++) {
            const vec2s at = polygon_inset(corners, outline->len, i, cut->rings[r].inset);
            points[i] = from_game_units(v3(at.x, -depth * cut->rings[r].rise, at.y));
        }
        solid_add_ring(&solid, points, outline->len);
        if (r == 0 && closed) {
            solid_close_ring(&solid, face, true);
        }
    }
    solid_close_ring(&solid, face, false);
    return solid;
}

Model *relief_make(const ReliefOrder *order) {
    const SceneObject *object = order->object;
    const Cut *cut = order->whole ? &whole_cut : &cuts[order->style->pieces][order->quality];
    const bool runs_north = object->size[0] == 0;
    const float depth = order->style->relief;
    g_auto(WallPatch) patch = dewarp(order->sprite, object->mirrored, runs_north);
    g_autoptr(GPtrArray) outlines = contour_trace(&patch, cut->tracing);
    float u = 0;
    float v = 0;
    wall_patch_corner(&patch, object, &u, &v);

    Model *model = model_new();
    for (guint i = 0; i < outlines->len; i++) {
        g_auto(Solid) solid = raise_piece(outlines->pdata[i], cut, depth, order->whole);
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

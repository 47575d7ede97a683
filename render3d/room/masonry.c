#include "render3d/room/masonry.h"

#include "render3d/noise.h"

#include <stdlib.h>

/* The size of the squares that faces are cut into, so that there are vertices to light. */
static const vec3s grid = {{8, 8, 8 * HEIGHT_SCALE}};

static const vec3s up = {{0, 0, 1}};

Material masonry_material(Surface surface, float shade) {
    return (Material){.colour = glms_vec3_scale(colour_from_hex(surface.colour), shade),
                      .ink = surface.ink,
                      .shine = surface.shine};
}

/* Darker by the walls, and worn pale on the way to each door, which marks the doors out. */
static float floor_shade(const RoomPlan *plan, vec3s at) {
    const float x = plan->half_size[0] - fabsf(at.x);
    const float y = plan->half_size[1] - fabsf(at.y);
    float shade =
        (0.6F + 0.4F * glm_smoothstep(-4, 14, x)) * (0.6F + 0.4F * glm_smoothstep(-4, 14, y));
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const WallPlan *wall = &plan->walls[side];
        const float aside = fabsf((side % 2 ? at.x : at.y) - wall->door_centre);
        const float worn = glm_smoothstep(18, 4, aside) *
                           glm_smoothstep(-34, -2, room_plan_outside(plan, side, at));
        shade = glm_lerp(shade, 1.55F, wall->has_door && wall->door_sill == 0 ? worn : 0);
    }
    return shade;
}

static float wall_shade(const RoomPlan *plan, float decay, vec3s at) {
    const float to_corner =
        fmaxf(plan->half_size[0] - fabsf(at.x), plan->half_size[1] - fabsf(at.y));
    const float damp =
        noise_smooth(glms_vec3_adds(glms_vec3_scale(at, 0.045F), (float)plan->seed + 9));
    return (0.7F + 0.3F * glm_smoothstep(0, 20, to_corner)) *
           (0.75F + 0.25F * glm_smoothstep(0, 8, at.z)) *
           (1 - 0.4F * glm_smoothstep(30, 75, at.z)) * (1 + 0.6F * decay * damp);
}

/* Textures are laid on by position, in game units, so they stay put when a wall is cut down. */
static vec2s tile_uv(vec3s at, vec3s normal) {
    const float along = normal.x != 0 ? at.y : at.x;
    const float other = normal.z != 0 ? at.y : at.z / HEIGHT_SCALE;
    return (vec2s){{along / TILE_UNITS, other / TILE_UNITS}};
}

typedef enum { FLOOR_TOP, FOOTING, WALL_FACE, WALL_EDGE } Face;

typedef struct {
    Mesh *mesh;
    const RoomPlan *plan;
    const RoomStyle *style;
    Compass side; /* of a wall */
} Mason;

static Vertex vertex_at(const Mason *mason, Face face, vec3s at, vec3s normal, float tint) {
    const RoomPlan *plan = mason->plan;
    const RoomStyle *style = mason->style;
    const Material material =
        face == FLOOR_TOP ? masonry_material(style->floor, floor_shade(plan, at) * tint)
        : face == FOOTING
            ? masonry_material(style->footing, 1 + 0.85F * at.z / FLOOR_DEPTH)
            : masonry_material(style->wall,
                               face == WALL_FACE ? wall_shade(plan, style->decay, at) : 0.8F);
    return (Vertex){at, normal, tile_uv(at, normal), material};
}

/* The face of the box from `low` to `high` that looks along `normal`. */
static void add_face(const Mason *mason, Face face, vec3s low, vec3s high, vec3s normal) {
    const int u = normal.x != 0 ? 1 : 0;
    const int v = normal.z != 0 ? 1 : 2;
    const vec3s step = glms_vec3_scale(grid, face == FLOOR_TOP || face == WALL_FACE ? 1 : 128);
    vec3s at = glms_vec3_dot(normal, v3(1, 1, 1)) > 0 ? high : low;
    const int first[2] = {(int)floorf(low.raw[u] / step.raw[u]),
                          (int)floorf(low.raw[v] / step.raw[v])};
    for (int row = first[1]; (float)row * step.raw[v] < high.raw[v] - 1e-3F; row++) {
        for (int column = first[0]; (float)column * step.raw[u] < high.raw[u] - 1e-3F; column++) {
            /* Each cell of the game's grid has a shade of its own. */
            const float tint =
                0.9F + 0.2F * noise_at((column + 64) / 2, (row + 64) / 2, mason->plan->seed);
            Vertex corners[4];
            for (int i = 0; i < 4; i++) {
                const int across = column + (i == 1 || i == 2);
                const int along = row + (i >= 2);
                at.raw[u] = glm_clamp((float)across * step.raw[u], low.raw[u], high.raw[u]);
                at.raw[v] = glm_clamp((float)along * step.raw[v], low.raw[v], high.raw[v]);
                corners[i] = vertex_at(mason, face, at, normal, tint);
            }
            mesh_add_quad(mason->mesh, corners);
        }
    }
}

Model *masonry_floor(const RoomPlan *plan, bool footing) {
    const RoomStyle *style = &room_styles[plan->style];
    const vec3s high = v3(plan->half_size[0] + FLOOR_BORDER, plan->half_size[1] + FLOOR_BORDER, 0);
    const vec3s low = v3(-high.x, -high.y, -FLOOR_DEPTH);
    Model *model = model_new();
    const Mason mason = {&model->mesh, plan, .style = style};
    for (Compass side = 0; side < (footing ? COMPASS_POINTS : 1); side++) {
        add_face(&mason, footing ? FOOTING : FLOOR_TOP, low, high,
                 footing ? compass_vector(side) : up);
    }
    model_end_part(
        model, g_quark_from_static_string(footing ? style->footing.texture : style->floor.texture));
    return model;
}

Model *masonry_paving(const RoomPlan *plan, vec3s centre, float reach) {
    enum { CELL = 16, CELLS = 16 };
    const float half_stone = 7.6F;
    Model *model = model_new();
    RoomStyle bare = room_styles[plan->style];
    bare.floor.colour = bare.bare_floor ? bare.bare_floor : bare.floor.colour;
    const Mason mason = {&model->mesh, plan, .style = &bare};
    for (int i = 0; i < CELLS * CELLS; i++) {
        const div_t cell = div(i, CELLS);
        const vec3s middle = glms_vec3_scale(
            v3((float)cell.rem + (1 - CELLS) / 2.0F, (float)cell.quot + (1 - CELLS) / 2.0F, 0),
            CELL);
        if (fabsf(middle.x) < plan->half_size[0] && fabsf(middle.y) < plan->half_size[1] &&
            glms_vec3_distance(middle, centre) < reach) {
            Vertex corners[4];
            for (int k = 0; k < 4; k++) {
                const vec2s aside = glms_vec2_scale(square_corner(k), half_stone);
                corners[k] =
                    vertex_at(&mason, FLOOR_TOP, v3(middle.x + aside.x, middle.y + aside.y, 0), up,
                              0.6F + 0.25F * noise_at(i, plan->seed, 0));
            }
            mesh_add_quad(&model->mesh, corners);
        }
    }
    model_end_part(model, 0);
    return model;
}

static void add_wall_face(const Mason *mason, const Stretch *stretch, float bottom, float top,
                          Face face, vec3s normal) {
    const vec3s a = room_plan_place(mason->plan, mason->side, stretch->from, 0, bottom);
    const vec3s b = room_plan_place(mason->plan, mason->side, stretch->to, WALL_THICKNESS, top);
    if (top > bottom) {
        add_face(mason, face, glms_vec3_minv(a, b), glms_vec3_maxv(a, b), normal);
    }
}

/* The end of a block, wherever the stretch beside it leaves it bare. */
static void add_end(const Mason *mason, const Stretch *stretch, const Stretch *beside, float bottom,
                    float top, vec3s normal) {
    const float open_top = fminf(beside->lintel, beside->top);
    add_wall_face(mason, stretch, fmaxf(bottom, beside->sill), fminf(top, open_top), WALL_EDGE,
                  normal);
    add_wall_face(mason, stretch, fmaxf(bottom, beside->top), top, WALL_EDGE, normal);
}

static void add_block(const Mason *mason, const Stretch *stretch, const Stretch beside[2],
                      float bottom, float top) {
    const vec3s outwards = compass_vector(mason->side);
    const vec3s along = mason->side % 2 ? v3(1, 0, 0) : v3(0, 1, 0);
    add_wall_face(mason, stretch, bottom, top, WALL_FACE, glms_vec3_negate(outwards));
    add_wall_face(mason, stretch, bottom, top, WALL_EDGE, outwards);
    add_wall_face(mason, stretch, bottom, top, WALL_EDGE, up);
    if (bottom > 0) {
        add_wall_face(mason, stretch, bottom, top, WALL_EDGE, glms_vec3_negate(up));
    }
    add_end(mason, stretch, &beside[0], bottom, top, glms_vec3_negate(along));
    add_end(mason, stretch, &beside[1], bottom, top, along);
}

Model *masonry_wall(const RoomPlan *plan, Compass side, const Stretch *stretches, int count) {
    const char *texture = room_plan_style(plan, side)->wall.texture;
    Model *model = model_new();
    const Mason mason = {&model->mesh, plan, room_plan_style(plan, side), side};
    for (int i = 0; texture && i < count; i++) {
        const Stretch *stretch = &stretches[i];
        const Stretch beside[2] = {i > 0 ? stretch[-1] : (Stretch){},
                                   i + 1 < count ? stretch[1] : (Stretch){}};
        add_block(&mason, stretch, beside, 0, fminf(stretch->sill, stretch->top));
        add_block(&mason, stretch, beside, stretch->lintel, stretch->top);
    }
    model_end_part(model, g_quark_from_static_string(texture));
    return model;
}

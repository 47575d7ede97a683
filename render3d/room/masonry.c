#include "render3d/room/masonry.h"

/* The opening follows the middle of an arch's stones, which hide its steps. In game units. */
static const struct {
    float half_width, height;
} opening[] = {{13, 29}, {10.5F, 36}, {7, 41}, {3.5F, 44}, {0, 44}};

enum { OPENING_STEPS = G_N_ELEMENTS(opening) - 1 };

static const float half_gap = 16; /* where there is no lintel */
static const float shading_step = 8;

static const vec3s up = {{0, 0, 1}};

static Material material_of(Surface surface, float shade) {
    return (Material){.colour = glms_vec3_scale(colour_from_hex(surface.colour), shade),
                      .ink = surface.ink};
}

static float floor_shade(const RoomPlan *plan, vec3s at) {
    const float x = plan->half_size[0] - fabsf(at.x);
    const float y = plan->half_size[1] - fabsf(at.y);
    const float pool = 1 - 0.35F * glm_smoothstep(10, 95, hypotf(at.x, at.y));
    return pool * (0.55F + 0.45F * glm_smoothstep(-2, 14, x)) *
           (0.55F + 0.45F * glm_smoothstep(-2, 14, y));
}

static float wall_shade(const RoomPlan *plan, vec3s at) {
    const float to_corner =
        fmaxf(plan->half_size[0] - fabsf(at.x), plan->half_size[1] - fabsf(at.y));
    return (0.6F + 0.4F * glm_smoothstep(0, 24, to_corner)) *
           (0.7F + 0.3F * glm_smoothstep(0, 8, at.z)) *
           (1 - 0.55F * glm_smoothstep(14, plan->height + 6, at.z));
}

/* Textures are laid on by position, in game units, so they stay put when a wall is cut down. */
static vec2s tile_uv(vec3s at, vec3s normal) {
    const float along = normal.x != 0 ? at.y : at.x;
    const float other = normal.z != 0 ? at.y : at.z / HEIGHT_SCALE;
    return (vec2s){{along / TILE_UNITS, other / TILE_UNITS}};
}

typedef enum { FLOOR_TOP, WALL_FACE, ROUGH_EDGE } Finish;

static Vertex vertex_at(const RoomPlan *plan, Finish finish, vec3s at, vec3s normal) {
    const RoomStyle *style = &room_styles[plan->style];
    const Material material =
        finish == FLOOR_TOP
            ? material_of(style->floor, floor_shade(plan, at))
            : material_of(style->wall, finish == WALL_FACE ? wall_shade(plan, at) : 0.45F);
    return (Vertex){at, normal, tile_uv(at, normal), material};
}

/* The face of the box from `low` to `high` that looks along `normal`. All but rough edges are cut
 * along a fixed grid, so that there are vertices to shade and neighbouring faces share them. */
static void add_face(Mesh *mesh, const RoomPlan *plan, Finish finish, vec3s low, vec3s high,
                     vec3s normal) {
    const int u = normal.x != 0 ? 1 : 0;
    const int v = normal.z != 0 ? 1 : 2;
    const float step = finish == ROUGH_EDGE ? 1024 : shading_step;
    vec3s at = glms_vec3_dot(normal, v3(1, 1, 1)) > 0 ? high : low;
    const int first[2] = {(int)floorf(low.raw[u] / step), (int)floorf(low.raw[v] / step)};
    for (int row = first[1]; (float)row * step < high.raw[v]; row++) {
        for (int column = first[0]; (float)column * step < high.raw[u]; column++) {
            Vertex corners[4];
            for (int i = 0; i < 4; i++) {
                const int across = column + (i == 1 || i == 2);
                const int along = row + (i >= 2);
                at.raw[u] = glm_clamp((float)across * step, low.raw[u], high.raw[u]);
                at.raw[v] = glm_clamp((float)along * step, low.raw[v], high.raw[v]);
                corners[i] = vertex_at(plan, finish, at, normal);
            }
            mesh_add_quad(mesh, corners);
        }
    }
}

void masonry_add_floor(Mesh *mesh, const RoomPlan *plan) {
    const vec3s high = v3(plan->half_size[0] + FLOOR_BORDER, plan->half_size[1] + FLOOR_BORDER, 0);
    const vec3s low = v3(-high.x, -high.y, -FLOOR_DEPTH);
    add_face(mesh, plan, FLOOR_TOP, low, high, up);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        add_face(mesh, plan, ROUGH_EDGE, low, high, compass_vector(side));
    }
}

/* A block of wall from `from` to `to` along it, and from `bottom` to `top`. */
static void add_block(Mesh *mesh, const RoomPlan *plan, Compass side, const float span[2],
                      float bottom, float top) {
    if (top <= bottom || span[1] <= span[0]) {
        return;
    }
    const vec3s along = side % 2 ? v3(1, 0, 0) : v3(0, 1, 0);
    const float face = plan->walls[side].face;
    const vec3s inner =
        glms_vec3_muladds(along, span[0], glms_vec3_scale(compass_vector(side), face));
    const vec3s outer = glms_vec3_muladds(
        along, span[1], glms_vec3_scale(compass_vector(side), face + WALL_THICKNESS));
    const vec3s low = glms_vec3_add(glms_vec3_minv(inner, outer), v3(0, 0, bottom));
    const vec3s high = glms_vec3_add(glms_vec3_maxv(inner, outer), v3(0, 0, top));
    for (Compass way = 0; way < COMPASS_POINTS; way++) {
        const bool inward = way == (side + 2) % COMPASS_POINTS;
        add_face(mesh, plan, inward ? WALL_FACE : ROUGH_EDGE, low, high, compass_vector(way));
    }
    add_face(mesh, plan, ROUGH_EDGE, low, high, up);
    if (bottom > 0) {
        add_face(mesh, plan, ROUGH_EDGE, low, high, glms_vec3_negate(up));
    }
}

/* The west and east walls take the corners. */
static void wall_span(const RoomPlan *plan, Compass side, float span[2]) {
    const float corner = side % 2 ? 0 : WALL_THICKNESS;
    span[0] = -plan->walls[side % 2 ? WEST : SOUTH].face - corner;
    span[1] = plan->walls[side % 2 ? EAST : NORTH].face + corner;
}

void masonry_add_wall(Mesh *mesh, const RoomPlan *plan, Compass side, float height) {
    float span[2];
    wall_span(plan, side, span);
    const float centre = plan->walls[side].door_centre;
    const float sill = plan->walls[side].door_sill;
    if (!plan->walls[side].has_door || sill >= height) {
        add_block(mesh, plan, side, span, 0, height);
        return;
    }
    const bool lintels = room_styles[plan->style].lintels;
    const float half_width = lintels ? opening[0].half_width : half_gap;
    const float jambs[2] = {centre - half_width, centre + half_width};
    add_block(mesh, plan, side, (float[]){span[0], jambs[0]}, 0, height);
    add_block(mesh, plan, side, (float[]){jambs[1], span[1]}, 0, height);
    add_block(mesh, plan, side, jambs, 0, sill - 1); /* just under the ledge's top */
    for (int i = 0; lintels && i < OPENING_STEPS; i++) {
        const float outer = opening[i].half_width;
        const float inner = opening[i + 1].half_width;
        const float lintel = sill + opening[i].height * HEIGHT_SCALE;
        add_block(mesh, plan, side, (float[]){centre - outer, centre - inner}, lintel, height);
        add_block(mesh, plan, side, (float[]){centre + inner, centre + outer}, lintel, height);
    }
}

void masonry_add_patch(Mesh *mesh, const RoomPlan *plan, const Room *room,
                       const SceneObject *object, const WallPatch *patch, float height) {
    const RoomStyle *style = &room_styles[plan->style];
    const Compass side = object_side(object);
    const int along = side % 2 ? 0 : 1;
    vec3s at = world_position(room, object);
    float u = 0;
    float v = 0;
    wall_patch_corner(patch, object, &u, &v);
    const float left = at.raw[along] + u - PATCH_MARGIN;
    const float bottom = at.z + (v - PATCH_MARGIN) * HEIGHT_SCALE;
    const float width = (float)(patch->width + 2 * PATCH_MARGIN);
    const float tall = (float)(patch->height + 2 * PATCH_MARGIN) * HEIGHT_SCALE;
    float span[2];
    wall_span(plan, side, span);

    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        at.raw[along] = glm_clamp(left + (i == 1 || i == 2 ? width : 0), span[0], span[1]);
        at.z = glm_clamp(bottom + (i >= 2 ? tall : 0), 0, height);
        const float shade = 1 - 0.4F * at.z / plan->height;
        corners[i] = (Vertex){at,
                              glms_vec3_negate(compass_vector(side)),
                              {{(at.raw[along] - left) / width, (at.z - bottom) / tall}},
                              material_of(style->patch, shade)};
    }
    mesh_add_quad(mesh, corners);
}

#include "render3d/castle/miniature.h"

#include "render3d/room/masonry.h"

static const float half_door = 13, door_height = 30;
static const float texture_shade = 0.62F; /* what a texture takes from a surface, on average */

typedef struct {
    Stage *stage;
    const Room *room;
    unsigned low_walls; /* a bit for each side */
    bool only_paths;
} Order;

/* With no bottom. `taper` is the size of its top beside that of its base. */
static void add_box(Mesh *mesh, vec3s from, vec3s to, float taper, Material material) {
    const vec3s middle = glms_vec3_center(from, to);
    const vec3s half = glms_vec3_abs(glms_vec3_sub(to, middle));
    vec3s corners[2][4];
    for (int i = 0; i < 8; i++) {
        const vec2s way = glms_vec2_scale(square_corner(i % 4), i < 4 ? 1 : taper);
        corners[i / 4][i % 4] =
            glms_vec3_add(middle, v3(way.x * half.x, way.y * half.y, i < 4 ? -half.z : half.z));
    }
    for (int face = 0; face <= 4; face++) {
        const int next = (face + 1) % 4;
        const vec3s *top = corners[1];
        const vec3s normal =
            face == 4 ? v3(0, 0, 1) : way_at(compass_angle((face + 3) % 4), (1 - taper) / 2);
        Vertex quad[4];
        for (int i = 0; i < 4; i++) {
            quad[i] = (Vertex){face == 4 ? top[i] : corners[i / 2][i == 1 || i == 2 ? next : face],
                               normal, .material = material};
        }
        mesh_add_quad(mesh, quad);
    }
}

static void add_wall(Mesh *mesh, const RoomPlan *plan, Compass side, bool low) {
    const RoomStyle *style = &room_styles[plan->style];
    const Material material = masonry_material(
        style->wall.texture ? style->wall : (Surface){.colour = 0x4F7A48, .ink = 0.3F},
        low ? 1.2F : texture_shade);
    const WallPlan *wall = &plan->walls[side];
    const float top = low ? 3 : 0.8F * style->height * HEIGHT_SCALE;
    float span[2];
    room_plan_span(plan, side, span);
    const float gap = wall->has_door && wall->door_sill < top ? half_door : 0;
    /* Each side of the door, and over it. */
    const float pieces[3][3] = {
        {span[0] - WALL_THICKNESS, wall->door_centre - gap, 0},
        {wall->door_centre + gap, span[1] + WALL_THICKNESS, 0},
        {wall->door_centre - gap, wall->door_centre + gap, wall->door_sill + door_height}};
    for (int i = 0; i < 3; i++) {
        if (pieces[i][0] < pieces[i][1] && pieces[i][2] < top) {
            add_box(mesh, room_plan_place(plan, side, pieces[i][0], 0, pieces[i][2]),
                    room_plan_place(plan, side, pieces[i][1], WALL_THICKNESS, top), 1, material);
        }
    }
}

static Material mean_material(const Model *model) {
    const GArray *vertices = model->mesh.vertices;
    Material mean = {};
    for (guint i = 0; i < vertices->len; i++) {
        const Material *each = &g_array_index(vertices, Vertex, i).material;
        mean.colour = glms_vec3_muladds(each->colour, 1 / (float)vertices->len, mean.colour);
        mean.ink += each->ink / (float)vertices->len;
        mean.glow += each->glow / (float)vertices->len;
    }
    return mean;
}

static void add_objects(Mesh *mesh, const Order *order) {
    for (const SceneObject *object = order->room->objects;
         object < order->room->objects + SCENE_SLOTS; object++) {
        const LoadedModel *loaded =
            object_is_solid(object) ? library_model_for(order->stage->library, object, QUALITY_FAST)
                                    : nullptr;
        if (loaded && loaded->model->mesh.vertices->len > 0) {
            const vec3s at = world_position(order->room, object);
            const vec3s size =
                from_game_units(v3(object->size[0], object->size[1], object->size[2]));
            const bool pointed =
                (object->behaviour & DEADLY && !object->gate) || object->role == ROLE_FIGURE;
            add_box(mesh, v3(at.x - 0.95F * size.x, at.y - 0.95F * size.y, at.z),
                    glms_vec3_add(at, glms_vec3_scale(size, 0.95F)), pointed ? 0.25F : 1,
                    mean_material(loaded->model));
        }
    }
}

static Model *make(const void *data) {
    const Order *order = data;
    const RoomPlan plan = room_plan(order->room);
    const Material floor = masonry_material(room_styles[plan.style].floor, texture_shade);
    Model *model = model_new();
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const WallPlan *wall = &plan.walls[side];
        if (wall->has_door) {
            add_box(&model->mesh,
                    room_plan_place(&plan, side, wall->door_centre - half_door, WALL_THICKNESS,
                                    -FLOOR_DEPTH),
                    room_plan_place(&plan, side, wall->door_centre + half_door,
                                    CASTLE_PITCH / 2 - wall->face, -1),
                    1, (Material){.colour = colour_from_hex(0xB8A070)});
        }
        if (!order->only_paths) {
            add_wall(&model->mesh, &plan, side, order->low_walls >> side & 1);
        }
    }
    if (!order->only_paths) {
        const vec3s corner =
            v3(plan.half_size[0] + FLOOR_BORDER, plan.half_size[1] + FLOOR_BORDER, 0);
        add_objects(&model->mesh, order);
        add_box(&model->mesh, v3(-corner.x, -corner.y, -FLOOR_DEPTH), corner, 1, floor);
    }
    model_end_part(model, 0);
    return model;
}

void miniature_add(Stage *stage, const Sight *sight) {
    Order order = {stage, sight->listed, 0, sight->in_full};
    for (Compass side = 0; !sight->in_full && side < COMPASS_POINTS; side++) {
        order.low_walls |= (unsigned)(sight->camera.cut[side] > 0.5F) << side;
    }
    g_autofree char *key =
        g_strdup_printf("miniature %d %u %d", sight->room->id, order.low_walls, order.only_paths);
    stage_add(stage, library_keep(stage->library, key, make, &order), PROP_SCENERY,
              sight->room->ink, glms_translate_make(sight->place));
}

/* Each model has its back to the wall and faces into the room. Places were chosen by eye. */
#include "render3d/room/scenery.h"

#include "render3d/noise.h"

static const float coping_length = BAY_WIDTH; /* of the model */
static const float lamp_height = 44 * HEIGHT_SCALE;
static const float ornament_height = 58 * HEIGHT_SCALE;
static const float pier_height = 36 * HEIGHT_SCALE; /* of the model */
static const float ledge_thickness = 12 * HEIGHT_SCALE;

typedef struct {
    Stage *stage;
    const RoomPlan *plan;
    uint8_t ink;
    Compass side;
    float height;
} Dresser;

static Prop *put(const Dresser *dresser, const char *model, vec3s along_out_z, float turn,
                 vec3s scale) {
    const vec3s at =
        room_plan_place(dresser->plan, dresser->side, along_out_z.x, along_out_z.y, along_out_z.z);
    const float heading = glm_deg(compass_angle(dresser->side)) + 180 + turn;
    Stage *stage = dresser->stage;
    return stage_add(stage, library_model(stage->library, model, stage->quality), PROP_SCENERY,
                     dresser->ink, model_transform(at, v3(0, 0, heading), scale));
}

static float chance(const Dresser *dresser, float along, int what) {
    return noise_at(dresser->plan->seed * COMPASS_POINTS + (int)dresser->side, (int)along, what);
}

static bool has_top(const Stretch *stretch) {
    return stretch->top > stretch->lintel || stretch->top <= stretch->sill;
}

/* Narrow stretches of one height share a stone. With no masonry, the coping lies on the ground. */
static void add_coping(const Dresser *dresser, const RoomStyle *style, const Stretch *stretches,
                       int count) {
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && stretches[last + 1].top == stretches[first].top &&
               has_top(&stretches[last + 1]) == has_top(&stretches[first]) &&
               !stretches[last + 1].corner && !stretches[first].corner &&
               stretches[last + 1].to - stretches[first].from < 1.3F * coping_length) {
            last++;
        }
        const float length = stretches[last].to - stretches[first].from;
        const float along = stretches[first].from + length / 2;
        if (has_top(&stretches[first]) && length > 1) {
            put(dresser, style->coping,
                v3(along, WALL_THICKNESS / 2, style->wall.texture ? stretches[first].top : 0),
                chance(dresser, along, 1) < 0.5F ? 180 : 0,
                v3(1, length / coping_length, 0.85F + 0.3F * chance(dresser, along, 2)));
        }
    }
}

/* As the wall is cut down, its trees sink into the undergrowth. */
static void add_trees(const Dresser *dresser, const char *tree, const Stretch *stretches,
                      int count) {
    const float grown = glm_smoothstep(KERB_HEIGHT, dresser->plan->height, dresser->height);
    for (const Stretch *stretch = stretches; grown > 0 && stretch < stretches + count; stretch++) {
        const float along =
            (stretch->from + stretch->to) / 2 + 3 * (chance(dresser, stretch->from, 3) - 0.5F);
        const float girth = (0.9F + 0.25F * chance(dresser, along, 4)) * sqrtf(grown);
        if (has_top(stretch)) {
            put(dresser, tree, v3(along, 5.5F, 0), 360 * chance(dresser, along, 5),
                v3(girth, girth, grown * (0.86F + 0.26F * chance(dresser, along, 6))));
        }
    }
}

/* What hangs on a wall shrinks away as the wall comes down to it. A lamp goes on giving some light,
 * so that the near side of the room does not go dark. */
static void hang(const Dresser *dresser, const char *model, float along, float z) {
    const float size = glm_smoothstep(z, z + 8, dresser->height);
    Prop *prop = put(dresser, model, v3(along, 0, z), 0, glms_vec3_broadcast(fmaxf(size, 0.01F)));
    prop->opacity = size > 0 ? 1 : 0;
    prop->brightness = glm_lerp(0.4F, 1, glm_smoothstep(0, dresser->plan->height, dresser->height));
}

void scenery_add(Stage *stage, const RoomPlan *plan, uint8_t ink, Compass side, float height,
                 const Stretch *stretches, int count) {
    const Dresser dresser = {stage, plan, ink, side, height};
    const RoomStyle *style = &room_styles[plan->style];
    const WallPlan *wall = &plan->walls[side];
    const float half_length = plan->half_size[side % 2 ? 0 : 1];
    const bool long_wall = half_length > 48;
    add_coping(&dresser, style, stretches, count);
    if (style->tree) {
        add_trees(&dresser, style->tree, stretches, count);
    }
    for (int way = -1; way <= 1; way += 2) {
        if (long_wall || (way < 0 && !wall->has_door)) {
            hang(&dresser, style->lamp, long_wall ? 27.0F * (float)way : 0, lamp_height);
        } else if (way < 0) {
            hang(&dresser, style->lamp, side == WEST || side == SOUTH ? 22 : -22, lamp_height);
        }
        if (style->ornament && !wall->has_patches && (long_wall || !wall->has_door)) {
            hang(&dresser, style->ornament, (half_length - 16) * (float)way, ornament_height - 8);
        }
        if (wall->door_sill > ledge_thickness) {
            put(&dresser, "pier", v3(wall->door_centre + 10 * (float)way, 6, 0), 0,
                v3(1, 1, (wall->door_sill - ledge_thickness) / pier_height));
        }
    }
}

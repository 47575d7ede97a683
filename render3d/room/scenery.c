/* Each model has its back to the wall and faces into the room. Places were chosen by eye. */
#include "render3d/room/scenery.h"

#include "render3d/noise.h"

static const float coping_length = BAY_WIDTH; /* of the model */
static const float lamp_heights[] = {44, 60}; /* game units, in order of choice */
static const float ornament_height = 50;
static const float pier_height = 36 * HEIGHT_SCALE; /* of the model */
static const float ledge_thickness = 12 * HEIGHT_SCALE;

typedef struct {
    Stage *stage;
    const RoomPlan *plan;
    const Room *room;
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
                     dresser->room->ink, model_transform(at, v3(0, 0, heading), scale));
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
static void add_trees(const Dresser *dresser, const RoomStyle *style, const Stretch *stretches,
                      int count) {
    const float grown = glm_smoothstep(KERB_HEIGHT, dresser->plan->height, dresser->height);
    for (const Stretch *stretch = stretches; grown > 0 && stretch < stretches + count; stretch++) {
        const float middle = (stretch->from + stretch->to) / 2;
        const float along = middle + 3 * (chance(dresser, stretch->from, 3) - 0.5F);
        const float girth = (0.9F + 0.25F * chance(dresser, along, 4)) * sqrtf(grown);
        if (has_top(stretch)) {
            put(dresser, style->tree, v3(along, 5.5F, 0), 360 * chance(dresser, along, 5),
                v3(girth, girth, grown * (0.86F + 0.26F * chance(dresser, along, 6))));
            put(dresser, style->thicket, v3(middle, 5.5F, 0), 0,
                v3(1, (stretch->to - stretch->from) / coping_length,
                   grown * (0.9F + 0.2F * chance(dresser, along, 7))));
        }
    }
}

/* Whether a block of the game's is against the wall there, between those heights in game units.
 * Smaller things come and go, and are not minded. */
static bool is_blocked(const Dresser *dresser, float along, float half_width, float bottom,
                       float top) {
    const Room *room = dresser->room;
    const vec3s spot = room_plan_place(dresser->plan, dresser->side, along, -3, 0);
    bool blocked = false;
    for (const SceneObject *object = room->objects; object < room->objects + SCENE_SLOTS;
         object++) {
        const vec3s apart = glms_vec3_abs(glms_vec3_sub(world_position(room, object), spot));
        const float base = (float)(object->position[2] - room->floor);
        blocked |= object_is_solid(object) &&
                   MIN(object->size[0], object->size[1]) >= BAY_WIDTH / 2 &&
                   apart.x < (float)object->size[0] + half_width &&
                   apart.y < (float)object->size[1] + half_width && base < top &&
                   base + (float)object->size[2] > bottom;
    }
    return blocked;
}

/* What hangs on a wall shrinks away as the wall comes down to it. A lamp goes on giving some light,
 * so that the near side of the room does not go dark. */
static void hang(const Dresser *dresser, const char *model, float along, float game_z) {
    const float z = game_z * HEIGHT_SCALE;
    const float size = glm_smoothstep(z, z + 8, dresser->height);
    Prop *prop = put(dresser, model, v3(along, 0, z), 0, glms_vec3_broadcast(fmaxf(size, 0.01F)));
    prop->opacity = size > 0 ? 1 : 0;
    prop->brightness = glm_lerp(0.5F, 1, glm_smoothstep(0, dresser->plan->height, dresser->height));
}

/* A flame that seemed to stand on a block would be taken for one of the game's deadly fires. */
static void hang_lamp(const Dresser *dresser, const char *model, float along) {
    for (size_t i = 0; i < G_N_ELEMENTS(lamp_heights); i++) {
        if (!is_blocked(dresser, along, 3, lamp_heights[i] - 11, lamp_heights[i] + 12)) {
            hang(dresser, model, along, lamp_heights[i]);
            return;
        }
    }
}

void scenery_add(Stage *stage, const RoomPlan *plan, const Room *room, Compass side, float height,
                 const Stretch *stretches, int count) {
    const Dresser dresser = {stage, plan, room, side, height};
    const RoomStyle *style = &room_styles[plan->style];
    const WallPlan *wall = &plan->walls[side];
    const float half_length = plan->half_size[side % 2 ? 0 : 1];
    const bool long_wall = half_length > 48;
    add_coping(&dresser, style, stretches, count);
    if (style->tree) {
        add_trees(&dresser, style, stretches, count);
    }
    for (int way = -1; way <= 1; way += 2) {
        if (long_wall || (way < 0 && !wall->has_door)) {
            hang_lamp(&dresser, style->lamp, long_wall ? 27.0F * (float)way : 0);
        } else if (way < 0) {
            hang_lamp(&dresser, style->lamp, side == WEST || side == SOUTH ? 22 : -22);
        }
        const float aside = (half_length - 16) * (float)way;
        if (style->ornament && !wall->has_patches && (long_wall || !wall->has_door) &&
            !is_blocked(&dresser, aside, 6, ornament_height - 32, ornament_height)) {
            hang(&dresser, style->ornament, aside, ornament_height);
        }
        if (wall->door_sill > ledge_thickness) {
            put(&dresser, "pier", v3(wall->door_centre + 10 * (float)way, 6, 0), 0,
                v3(1, 1, (wall->door_sill - ledge_thickness) / pier_height));
        }
    }
}

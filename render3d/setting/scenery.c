/* Each model has its back to the wall and faces into the room. Places were chosen by eye. */
#include "render3d/setting/scenery.h"

#include "render3d/noise.h"

static const float coping_length = BAY_WIDTH;              /* of the model */
static const float door_half_width = 16, door_height = 48; /* game units */
static const float pier_height = 36 * HEIGHT_SCALE;        /* of the model */
static const float ledge_thickness = 12 * HEIGHT_SCALE;

typedef struct {
    Stage *stage;
    const RoomPlan *plan;
    const RoomStyle *style;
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

/* From 0 where the wall is cut right down, to 1 where it stands whole. */
static float standing(const Dresser *dresser) {
    return glm_smoothstep(KERB_HEIGHT, dresser->plan->height, dresser->height);
}

/* With no masonry, the coping lies on the ground. */
static void cap(const Dresser *dresser, float along, float length, float top) {
    const RoomStyle *style = dresser->style;
    const vec3s at = v3(along, WALL_THICKNESS / 2, style->wall.texture ? top : 0);
    const float tall = 1 + 0.3F * style->decay * (chance(dresser, along, 2) - 0.5F);
    put(dresser, style->coping, at, chance(dresser, along, 1) < 0.5F * style->decay ? 180 : 0,
        v3(1, length / coping_length, tall));
    if (style->crest && standing(dresser) > 0 && chance(dresser, along, 8) >= 0.5F * style->decay) {
        put(dresser, style->crest, at, 0, v3(1, length / coping_length, tall * standing(dresser)));
    }
}

/* Narrow stretches of one height share a stone. */
static void add_coping(const Dresser *dresser, const Stretch *stretches, int count) {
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
            cap(dresser, along, length, stretches[first].top);
        }
    }
}

/* As the wall is cut down, its trees sink into the undergrowth. */
static void add_trees(const Dresser *dresser, const Stretch *stretches, int count) {
    const RoomStyle *style = dresser->style;
    const float grown = standing(dresser);
    for (const Stretch *stretch = stretches; grown > 0 && stretch < stretches + count; stretch++) {
        const float middle = (stretch->from + stretch->to) / 2;
        const float along = middle + 3 * (chance(dresser, stretch->from, 3) - 0.5F);
        const float girth = (0.9F + 0.25F * chance(dresser, along, 4)) * sqrtf(grown);
        if (stretch->lintel == 0) {
            put(dresser, style->tree, v3(along, style->tree_line, 0),
                360 * chance(dresser, along, 5),
                v3(girth, girth, grown * (0.86F + 0.26F * chance(dresser, along, 6))));
        }
        if (stretch->lintel == 0 && style->thicket) {
            put(dresser, style->thicket, v3(middle, style->tree_line, 0), 0,
                v3(1, (stretch->to - stretch->from) / coping_length,
                   grown * (0.9F + 0.2F * chance(dresser, along, 7))));
        }
    }
}

/* A part of a wall, in game units. */
typedef struct {
    float along, half_width, bottom, top;
} Area;

static bool areas_overlap(Area a, Area b) {
    return fabsf(a.along - b.along) < a.half_width + b.half_width && a.bottom < b.top &&
           b.bottom < a.top;
}

static Area area_of(const Dresser *dresser, const SceneObject *object) {
    const int axis = !(dresser->side % 2);
    const float base = (float)(object->position[2] - dresser->room->floor);
    return (Area){(float)(object->position[axis] - ROOM_CENTRE), object->size[axis], base,
                  base + (float)object->size[2]};
}

/* Whether a door or a block of the game's is against the wall there. Smaller things come and go,
 * and are not minded. */
static bool is_blocked(const Dresser *dresser, Area area) {
    const Room *room = dresser->room;
    const WallPlan *wall = &dresser->plan->walls[dresser->side];
    const float sill = wall->door_sill / HEIGHT_SCALE;
    bool blocked = wall->has_door && areas_overlap(area, (Area){wall->door_centre, door_half_width,
                                                                0, sill + door_height});
    for (const SceneObject *object = room->objects; object < room->objects + SCENE_SLOTS;
         object++) {
        const float off_wall =
            room_plan_outside(dresser->plan, dresser->side, world_position(room, object));
        blocked |= object_is_solid(object) &&
                   MIN(object->size[0], object->size[1]) >= BAY_WIDTH / 2 &&
                   fabsf(off_wall + 3) <
                       (float)object->size[dresser->side % 2] + fminf(area.half_width, 6) &&
                   areas_overlap(area, area_of(dresser, object));
    }
    return blocked;
}

static bool is_patched(const Dresser *dresser, Area area) {
    const SceneObject *objects = dresser->room->objects;
    bool patched = false;
    for (const SceneObject *patch = objects; patch < objects + SCENE_SLOTS; patch++) {
        patched |= patch->graphic && patch->role == ROLE_WALL &&
                   object_side(patch) == dresser->side &&
                   areas_overlap(area, area_of(dresser, patch));
    }
    return patched;
}

/* What hangs on a wall shrinks away as the wall comes down to it. A lamp goes on giving some light,
 * so that the near side of the room does not go dark. */
static void hang(const Dresser *dresser, const char *model, float along, float game_z) {
    const float z = game_z * HEIGHT_SCALE;
    const float size = glm_smoothstep(z, fminf(z + 8, dresser->plan->height), dresser->height);
    Prop *prop = put(dresser, model, v3(along, 0, z), 0, glms_vec3_broadcast(fmaxf(size, 0.01F)));
    prop->opacity = size > 0 ? 1 : 0;
    prop->brightness = glm_lerp(0.5F, 1, glm_smoothstep(0, dresser->plan->height, dresser->height));
}

/* A flame that seemed to stand on a block would be taken for one of the game's deadly fires. */
static void hang_lamp(const Dresser *dresser, float along) {
    const RoomStyle *style = dresser->style;
    for (int choosy = style->lamps_shun_patches; choosy >= 0; choosy--) {
        for (size_t i = 0; i < G_N_ELEMENTS(style->lamp_heights); i++) {
            const float z = style->lamp_heights[i];
            if (!is_blocked(dresser, (Area){along, 3, z - 11, z + 12}) &&
                !(choosy && is_patched(dresser, (Area){along, 3, z - 6, z + 6}))) {
                hang(dresser, style->lamp, along, z);
                return;
            }
        }
    }
}

static void hang_fitting(const Dresser *dresser, const Fitting *fitting, float along, bool rare) {
    const Area area = {along, fitting->half_width, fitting->z - fitting->drop, fitting->z};
    int choices = 1;
    while (choices < FITTING_MODELS && fitting->models[choices]) {
        choices++;
    }
    if (!is_blocked(dresser, area) && !is_patched(dresser, area) &&
        !(fitting->bare_walls_only && dresser->plan->walls[dresser->side].has_patches)) {
        const float choice = (float)choices * chance(dresser, along, (int)fitting->z);
        const char *rarity = rare ? fitting->rarities[dresser->side] : nullptr;
        hang(dresser, rarity ? rarity : fitting->models[(int)choice], along, fitting->z);
    }
}

/* On the half of the wall that lies that way, -1 or 1, from its middle. */
static void add_fittings(const Dresser *dresser, float half_length, int way) {
    const Fitting *fittings = dresser->style->fittings;
    const size_t rare_place =
        (size_t)(2 * G_N_ELEMENTS(fittings->from_ends) * chance(dresser, 0, 9));
    for (const Fitting *fitting = fittings; fitting < fittings + STYLE_FITTINGS; fitting++) {
        for (size_t i = 0; i < G_N_ELEMENTS(fitting->from_ends); i++) {
            const float aside = half_length - fitting->from_ends[i];
            if (fitting->from_ends[i] > 0 && (aside > 0 || (aside == 0 && way > 0))) {
                hang_fitting(dresser, fitting, aside * (float)way, rare_place == 2 * i + (way > 0));
            }
        }
    }
}

void scenery_add(Stage *stage, const RoomPlan *plan, const Room *room, Compass side, float height,
                 const Stretch *stretches, int count) {
    const RoomStyle *style = room_plan_style(plan, side);
    const Dresser dresser = {stage, plan, style, room, side, height};
    const WallPlan *wall = &plan->walls[side];
    const float half_length = plan->half_size[side % 2 ? 0 : 1];
    const bool long_wall = half_length > 48;
    add_coping(&dresser, stretches, count);
    if (style->tree) {
        add_trees(&dresser, stretches, count);
    }
    for (int way = -1; way <= 1; way += 2) {
        if (long_wall || (way < 0 && !wall->has_door)) {
            hang_lamp(&dresser, long_wall ? 27.0F * (float)way : 0);
        } else if (way < 0) {
            hang_lamp(&dresser, side == WEST || side == SOUTH ? 22 : -22);
        }
        add_fittings(&dresser, half_length, way);
        if (wall->door_sill > ledge_thickness) {
            put(&dresser, style->pier, v3(wall->door_centre + 10 * (float)way, 6, 0), 0,
                v3(1, 1, (wall->door_sill - ledge_thickness) / pier_height));
        }
    }
}

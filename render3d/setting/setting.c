#include "render3d/setting/setting.h"

#include "render3d/setting/marks.h"
#include "render3d/setting/neighbours.h"

void setting_clear(Setting *setting) {
    shell_clear(&setting->own);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        shell_clear(&setting->beyond[side]);
    }
}

void setting_begin(Stage *stage, const Frame *frame) {
    g_array_set_size(stage->props, 0);
    stage->lighting = lighting_in(&frame->now->room, &frame->now->status);
    stage->quality = frame->quality;
    stage->seconds = frame->seconds;
    stage->classic = frame->classic;
    stage->calm = frame->aids.calm;
}

/* How far above the top of that prop's box the nearest thing over it is. */
static float clearance_over(const Stage *stage, const Prop *lower, float top) {
    float clearance = INFINITY;
    for (guint i = 0; i < stage->props->len; i++) {
        const Prop *upper = stage_prop(stage, i);
        if (object_is_solid(&upper->specimen.object) && upper->base.z > top - 0.5F &&
            objects_overlap(&upper->specimen.object, &lower->specimen.object)) {
            clearance = fminf(clearance, fmaxf(upper->base.z - top, 0));
        }
    }
    return clearance;
}

/* A sprite can be taller or shorter than its box, and so then is its model. Charms, ghosts and
 * balls give to the box's height as something comes down on them. */
static void settle_loads(const Stage *stage) {
    for (guint i = 0; i < stage->props->len; i++) {
        Prop *prop = stage_prop(stage, i);
        const SceneObject *object = &prop->specimen.object;
        const float box = (float)object->size[2] * HEIGHT_SCALE;
        const float model = prop->loaded->bounds[1].z;
        const bool gives = object->role == ROLE_THING && (object->aura || object->action);
        if (gives && prop->kind == PROP_OBJECT && prop->loaded->shadowy && model > box / 2) {
            const float clearance = clearance_over(stage, prop, prop->base.z + box);
            const float scale = glm_clamp(model, box - clearance, box + clearance) / model;
            prop_transform(prop,
                           glms_scale(glms_translate_make(v3(0, 0, prop->base.z * (1 - scale))),
                                      v3(1, 1, scale)));
        }
    }
}

static void add_objects(Stage *stage, const Frame *frame, const Camera *camera) {
    const Room *room = &frame->now->room;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (stage_shows(stage, object)) {
            Actor actor = actor_between(frame->before, frame->now, slot, frame->blend);
            Specimen specimen = room_specimen(room, slot);
            if (slot == SCENE_PLAYER_SLOT && stage->calm && !stage->classic && object->aura) {
                /* A change of form flicks between two figures, and flips them about. */
                specimen.object.model = frame->now->form;
                actor = (Actor){.object = object,
                                .position = actor.position,
                                .heading = compass_angle(object->facing)};
            }
            const guint first = stage->props->len;
            stage_add_object(stage, &actor, &specimen,
                             slot == SCENE_PLAYER_SLOT ? PROP_PLAYER : PROP_OBJECT, room->ink,
                             slot);
            if (slot == SCENE_PLAYER_SLOT) {
                const vec3s head = glms_vec3_add(actor.position, v3(0, 0, 18));
                stage_prop(stage, first)->opacity =
                    glm_smoothstep(9, 20, glms_vec3_distance(camera->eye, head));
            } else if (object->role == ROLE_ARCH) {
                stage_prop(stage, first)->opacity = camera->arch_opacity[object_side(object)];
            }
        }
    }
}

static vec2s floor_reach_of(const RoomPlan *plan) {
    return (vec2s){{plan->half_size[0] + FLOOR_BORDER, plan->half_size[1] + FLOOR_BORDER}};
}

void setting_for_room(Setting *setting, Stage *stage, const Frame *frame) {
    const Room *room = &frame->now->room;
    const RoomPlan plan = room_plan(room);
    const Actor player = actor_between(frame->before, frame->now, SCENE_PLAYER_SLOT, frame->blend);
    const float aspect = (float)frame->width / (float)frame->height;
    const Shot shot =
        frame->shot ? *frame->shot : shot_for(&frame->view, &plan, player.position, aspect);
    const Camera camera = camera_for(&shot, &plan, aspect);
    setting_begin(stage, frame);
    stage->to_clip = camera.to_clip;
    stage->eye = camera.eye;
    stage->floor_reach = floor_reach_of(&plan);
    add_objects(stage, frame, &camera);
    marks_add(stage, frame, &player);
    shell_add_patches(stage, &plan, room, camera.wall_heights);
    if (frame->classic) {
        return;
    }
    settle_loads(stage);
    shell_add(&setting->own, stage, &plan, room, camera.wall_heights);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        neighbour_add(&setting->beyond[side], stage, &camera, room, side, frame->neighbours[side]);
    }
}

void setting_add_still_room(Shell *shell, Stage *stage, const Room *room,
                            const float wall_heights[COMPASS_POINTS]) {
    const RoomPlan plan = room_plan(room);
    stage->floor_reach = floor_reach_of(&plan);
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const Specimen specimen = room_specimen(room, slot);
        if (stage_shows(stage, &specimen.object)) {
            const Actor actor =
                actor_as_drawn(&specimen.object, world_position(room, &specimen.object));
            stage_add_object(stage, &actor, &specimen, PROP_OBJECT, room->ink, slot);
        }
    }
    shell_add_patches(stage, &plan, room, wall_heights);
    if (!stage->classic) {
        settle_loads(stage);
        shell_add(shell, stage, &plan, room, wall_heights);
    }
}

/* Takes in the object, whichever way it is turned. */
static void frame_specimen(Stage *stage, const Frame *frame) {
    float top = 14;
    float reach = 7;
    for (guint i = 0; i < stage->props->len; i++) {
        const GArray *vertices = stage_prop(stage, i)->loaded->model->mesh.vertices;
        for (guint v = 0; v < vertices->len; v++) {
            const vec3s at = g_array_index(vertices, Vertex, v).position;
            top = fmaxf(top, at.z + stage_prop(stage, i)->base.z);
            reach = fmaxf(reach, hypotf(at.x, at.y));
        }
    }
    const float half = fmaxf(1.15F * reach, 0.46F * top + 0.42F * reach);
    const float wide = half * (float)frame->width / (float)frame->height;
    const mat4s look = camera_look(v3(0, 0, top / 2), glm_rad(frame->view.yaw - 45),
                                   glm_rad(frame->view.pitch), 400, &stage->eye);
    stage->to_clip = glms_mat4_mul(glms_ortho(-wide, wide, -half, half, 200, 600), look);
}

void setting_for_specimen(Stage *stage, const Frame *frame, const Specimen *specimen) {
    const uint8_t ink = frame->now->room.ink;
    setting_begin(stage, frame);
    /* What hangs on a wall reaches below its origin. */
    const LoadedModel *loaded =
        library_model_for(stage->library, &specimen->object, stage->quality);
    const float lift = loaded && loaded->bounds[0].z < -1 ? -loaded->bounds[0].z : 0;
    const Actor actor = actor_as_drawn(&specimen->object, v3(0, 0, lift));
    stage->floor_reach = (vec2s){{24, 24}};
    stage_add_object(stage, &actor, specimen, PROP_OBJECT, ink, 0);
    frame_specimen(stage, frame);
    if (!frame->classic) {
        stage_add(stage, library_model(stage->library, "plinth", stage->quality), PROP_FLOOR, ink,
                  glms_mat4_identity());
    }
}

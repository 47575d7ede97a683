#include "render3d/setting/marks.h"

#include "render3d/model/shapes.h"

enum { WHITE = 7, BOX_EDGES = 12 };

static const float wire = 0.36F;

static Model *make_wire_box(const void *data) {
    const uint8_t *size = data;
    const vec3s half = v3(size[0], size[1], (float)size[2] / 2);
    const Finish finish = {.material = {.colour = colour_from_hex(0x40FFD0), .glow = 1}};
    Model *model = model_new();
    for (int edge = 0; edge < BOX_EDGES; edge++) {
        const int axis = edge / 4;
        ShapeSpec spec = {.numbers = {wire, wire, wire}, .count = 3};
        spec.numbers[axis] += 2 * half.raw[axis];
        vec3s at = v3(0, 0, half.z);
        for (int k = 0; k < 2; k++) {
            at.raw[(axis + 1 + k) % 3] +=
                square_corner(edge % 4).raw[k] * half.raw[(axis + 1 + k) % 3];
        }
        g_auto(Solid) solid = solid_new();
        shape_named("box")->build(&solid, &spec);
        solid_emit(&solid, glms_translate_make(from_game_units(at)), finish, &model->mesh);
    }
    model_end_part(model, 0);
    return model;
}

static void add_mark(Stage *stage, const char *model, mat4s placement) {
    stage_add(stage, library_model(stage->library, model, stage->quality), PROP_MARK, WHITE,
              placement);
}

/* One who has just been hurt fades in and out, where the game leaves him out of some pictures. */
static void blink(const Stage *stage) {
    const float swing = stage->calm ? 0 : 0.3F * sinf((float)fmod(stage->seconds, 1) * 8 * GLM_PIf);
    for (guint i = 0; i < stage->props->len; i++) {
        Prop *prop = stage_prop(stage, i);
        prop->opacity *= prop->specimen.object.blinking && !stage->classic ? 0.55F + swing : 1;
    }
}

void marks_add(Stage *stage, const Frame *frame, const Actor *player) {
    const Room *room = &frame->now->room;
    blink(stage);
    if (frame->aids.facing_marker && frame->now->appeared) {
        /* On whatever he would land on, but never above his feet as they rise to it. */
        const float ground =
            (float)(room_ground_below(room, SCENE_PLAYER_SLOT) - room->floor) * HEIGHT_SCALE;
        const vec3s at =
            v3(player->position.x, player->position.y, fminf(ground, player->position.z));
        /* From his own eyes it tells nothing, and would be in the way. */
        const float size = glm_smoothstep(20, 30, glms_vec3_distance(stage->eye, player->position));
        if (size > 0) {
            add_mark(stage, "facing-marker",
                     glms_scale_uni(glms_rotate_z(glms_translate_make(at), player->heading), size));
        }
    }
    for (int slot = 0;
         (frame->aids.trap_marks || frame->aids.boxes || frame->aids.boxed) && slot < SCENE_SLOTS;
         slot++) {
        const SceneObject *object = &room->objects[slot];
        const mat4s place = glms_translate_make(
            actor_between(frame->before, frame->now, slot, frame->blend).position);
        if (frame->aids.trap_marks && object->graphic && object->trap) {
            add_mark(stage, "trap-mark", place);
        }
        const bool collides = object_is_solid(object) || object->role == ROLE_ARCH;
        if (object->graphic && ((frame->aids.boxes && collides) || frame->aids.boxed >> slot & 1)) {
            g_autofree char *key =
                g_strdup_printf("box %d %d %d", object->size[0], object->size[1], object->size[2]);
            stage_add(stage, library_keep(stage->library, key, make_wire_box, object->size),
                      PROP_MARK, WHITE, place);
        }
    }
}

#include "render3d/stage/stage.h"

Prop *stage_add(Stage *stage, const LoadedModel *loaded, PropKind kind, uint8_t ink,
                mat4s placement) {
    g_array_set_size(stage->props, stage->props->len + 1);
    Prop *prop = stage_prop(stage, stage->props->len - 1);
    prop->loaded = loaded;
    prop->kind = kind;
    prop->ink = ink;
    prop->opacity = 1;
    prop->brightness = 1;
    prop->ceiling = INFINITY;
    prop->base = glms_vec3(placement.col[3]);
    prop->seconds = stage->seconds + 0.37 * prop->base.x + 0.11 * prop->base.y;
    prop->specimen = (Specimen){};
    model_pose(loaded->model, placement, nullptr, 0, prop->seconds, prop->joints);
    return prop;
}

static Prop *add_actor(Stage *stage, const LoadedModel *loaded, const Actor *actor, PropKind kind,
                       uint8_t ink, int phase) {
    Prop *prop = stage_add(stage, loaded, kind, ink, glms_translate_make(actor->position));
    prop->seconds = stage->classic || stage->seconds == 0 ? 0 : stage->seconds + 0.37 * phase;
    actor_pose(actor, loaded->model, prop->seconds, prop->joints);
    return prop;
}

bool stage_shows(const Stage *stage, const SceneObject *object) {
    return object->graphic && object->role != ROLE_WALL &&
           (object->model || library_model_for(stage->library, object, stage->quality));
}

guint stage_add_object(Stage *stage, const Actor *actor, const Specimen *specimen, PropKind kind,
                       uint8_t ink, int phase) {
    const SceneObject *object = &specimen->object;
    const LoadedModel *loaded = library_model_for(stage->library, object, stage->quality);
    const LoadedModel *aura = object->aura && !stage->classic
                                  ? library_model(stage->library, object->aura, stage->quality)
                                  : nullptr;
    if (loaded && aura && aura->shadowy && !loaded->shadowy) {
        /* Whichever is solid stands for the object, and has its shadow. */
        const LoadedModel *solid = aura;
        aura = loaded;
        loaded = solid;
    }
    /* Particles have no surface to wear pixels on. */
    const bool carved = !loaded || (stage->classic && loaded->model->parts->len == 0);
    const Actor shown = stage->classic ? actor_on_sprite(object, actor->position) : *actor;
    Prop *prop = carved ? stage_add(stage, library_carving(stage->library, specimen), kind, ink,
                                    glms_translate_make(actor->position))
                        : add_actor(stage, loaded, &shown, kind, ink, phase);
    prop->specimen = *specimen;
    if (aura) {
        add_actor(stage, aura, actor, kind == PROP_PLAYER ? PROP_OBJECT : kind, ink, phase);
    }
    return aura ? 2 : 1;
}

void prop_transform(Prop *prop, mat4s transform) {
    for (int j = 0; j < prop->loaded->model->joint_count; j++) {
        prop->joints[j] = glms_mat4_mul(transform, prop->joints[j]);
    }
    prop->base = glms_mat4_mulv3(transform, prop->base, 1);
    prop->ceiling += transform.m32;
}

/* It is not, if under every joint each corner of its box is past one edge of the picture. */
bool prop_is_in_view(const Prop *prop, const Stage *stage) {
    enum { CORNERS = 8 };
    const vec3s *box = prop->loaded->bounds;
    unsigned past = ~0U;
    for (int joint = 0; past && joint < prop->loaded->model->joint_count; joint++) {
        const mat4s to_clip = glms_mat4_mul(stage->to_clip, prop->joints[joint]);
        for (int i = 0; past && i < CORNERS; i++) {
            const vec4s at = glms_mat4_mulv(
                to_clip, (vec4s){{box[i & 1].x, box[i >> 1 & 1].y, box[i >> 2].z, 1}});
            past &= (unsigned)((at.x < -at.w) | (at.x > at.w) << 1 | (at.y < -at.w) << 2 |
                               (at.y > at.w) << 3 | (at.z < -at.w) << 4);
        }
    }
    return !past;
}

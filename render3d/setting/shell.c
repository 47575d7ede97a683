#include "render3d/setting/shell.h"

#include "render3d/model/portrait.h"
#include "render3d/room/relief.h"
#include "render3d/setting/scenery.h"

#include <string.h>

/* Patches overlap a little at their edges, so each is set back from the next by a hair. */
static const float hair = 0.004F;

void shell_clear(Shell *shell) {
    loaded_model_clear(&shell->floor);
    loaded_model_clear(&shell->footing);
    loaded_model_clear(&shell->paving);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        loaded_model_clear(&shell->walls[side]);
    }
}

/* At worst, comparing floats by their bytes makes a mesh again for nothing. */
static bool update(void *kept, const void *wanted, size_t size) {
    const bool changed = memcmp(kept, wanted, size) != 0;
    memcpy(kept, wanted, size);
    return changed;
}

void shell_add(Shell *shell, Stage *stage, const RoomPlan *plan, const Room *room,
               const float heights[COMPASS_POINTS]) {
    const uint8_t ink = room->ink;
    const bool new_plan = update(&shell->plan, plan, sizeof *plan);
    if (new_plan) {
        loaded_model_set(&shell->floor, masonry_floor(plan, false));
        loaded_model_set(&shell->footing, masonry_floor(plan, true));
    }
    stage_add(stage, &shell->floor, PROP_FLOOR, ink, glms_mat4_identity());
    stage_add(stage, &shell->footing, PROP_FOOTING, ink, glms_mat4_identity());
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        Stretch stretches[MOST_STRETCHES] = {};
        const int count = stretches_of(plan, side, heights, stretches);
        if (update(shell->stretches[side], stretches, sizeof stretches) || new_plan) {
            loaded_model_set(&shell->walls[side], masonry_wall(plan, side, stretches, count));
        }
        if (count > 0) {
            scenery_add(stage, plan, room, side, heights[side], stretches, count);
            stage_add(stage, &shell->walls[side], PROP_SCENERY, ink, glms_mat4_identity());
        }
    }
}

void shell_add_paving(Shell *shell, Stage *stage, const RoomPlan *plan, uint8_t ink, vec3s centre,
                      float reach) {
    if (update(&shell->paved_plan, plan, sizeof *plan)) {
        loaded_model_set(&shell->paving, masonry_paving(plan, centre, reach));
    }
    stage_add(stage, &shell->paving, PROP_FLOOR, ink, glms_mat4_identity());
}

static Model *make_relief(const void *order) {
    return relief_make(order);
}

static const LoadedModel *relief_of(const Stage *stage, const RoomPlan *plan,
                                    const Specimen *specimen) {
    const SceneObject *object = &specimen->object;
    const int style = plan->walls[object_side(object)].style;
    const ReliefOrder order = {object, &library_sprites(stage->library)->of[object->graphic],
                               &room_styles[style], stage->quality, stage->classic};
    g_autofree char *picture = specimen_key(specimen);
    g_autofree char *key =
        g_strdup_printf("relief %s, %d %d %d %d %d", picture, object->size[0] == 0,
                        picture_offset(object) > 0, style, order.quality, order.whole);
    return library_keep(stage->library, key, make_relief, &order);
}

void shell_add_patches(Stage *stage, const RoomPlan *plan, const Room *room,
                       const float heights[COMPASS_POINTS]) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &room->objects[slot];
        if (!object->graphic || object->role != ROLE_WALL) {
            continue;
        }
        const Specimen specimen = {.object = *object};
        const Compass side = object_side(object);
        const vec3s at = world_position(room, object);
        const LoadedModel *own = library_model_for(stage->library, object, stage->quality);
        const LoadedModel *relief = own ? own : relief_of(stage, plan, &specimen);
        if (heights[side] > fmaxf(KERB_HEIGHT, at.z + relief->bounds[0].z)) {
            const vec3s set_back = glms_vec3_muladds(compass_vector(side), hair * (float)slot, at);
            Prop *prop = stage_add(stage, relief, PROP_SCENERY, room->ink,
                                   glms_rotate_z(glms_translate_make(set_back),
                                                 own ? compass_angle(side) + GLM_PIf : 0));
            prop->specimen = specimen;
            prop->base = at;
            prop->ceiling = heights[side] < plan->height ? heights[side] : INFINITY;
        }
    }
}

#include "app/gltf/rooms.h"

#include "app/gltf/lights.h"
#include "app/gltf/meshes.h"
#include "app/gltf/space.h"
#include "app/gltf/stars.h"
#include "app/json_forms.h"
#include "render3d/setting/setting.h"

#include <string.h>

struct RoomWriter {
    Materials materials;
    Stage stage;
    Shell shell;
    GHashTable *names;  /* of the library's models, by LoadedModel */
    GHashTable *meshes; /* each one's index, by the bytes of its Look */
    bool lamps;
};

/* All that tells one mesh of a library's model from another. It has no padding. */
typedef struct {
    const LoadedModel *loaded;
    int64_t ink;
    float joints[MODEL_MAX_JOINTS][16];
} Look;

/* What a node can do to its mesh. All of our models stand upright, so it only turns about z. */
typedef struct {
    vec3s at, scale;
    float heading;
} Stance;

static void learn_names(RoomWriter *writer) {
    g_auto(GStrv) files = asset_list("models");
    for (char **file = files; *file; file++) {
        if (g_str_has_suffix(*file, ".model")) {
            char *name = g_strndup(*file, strlen(*file) - strlen(".model"));
            const LoadedModel *loaded =
                library_model(writer->stage.library, name, writer->stage.quality);
            g_hash_table_insert(writer->names, (void *)loaded, name);
        }
    }
}

RoomWriter *room_writer_new(Glb *glb, const SpriteSet *sprites, Overrides *overrides, bool lamps) {
    RoomWriter *writer = g_new0(RoomWriter, 1);
    writer->materials = (Materials){.glb = glb, .overrides = overrides};
    writer->stage.props = g_array_new(FALSE, TRUE, sizeof(Prop));
    writer->stage.library = library_new(sprites, overrides);
    writer->stage.quality = QUALITY_HIGH;
    writer->names = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    writer->meshes =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    writer->lamps = lamps;
    learn_names(writer);
    return writer;
}

void room_writer_free(RoomWriter *writer) {
    materials_clear(&writer->materials);
    shell_clear(&writer->shell);
    library_free(writer->stage.library);
    g_array_unref(writer->stage.props);
    g_hash_table_unref(writer->names);
    g_hash_table_unref(writer->meshes);
    g_free(writer);
}

/* nullptr if it is not a part of the shell, whose models are made anew for each room. */
static const char *shell_part_name(const Shell *shell, const LoadedModel *loaded) {
    static const char *const walls[COMPASS_POINTS] = {"east-wall", "north-wall", "west-wall",
                                                      "south-wall"};
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        if (loaded == &shell->walls[side]) {
            return walls[side];
        }
    }
    return loaded == &shell->floor ? "floor" : loaded == &shell->footing ? "footing" : nullptr;
}

static char *model_name(const RoomWriter *writer, const Prop *prop) {
    const char *name = shell_part_name(&writer->shell, prop->loaded);
    name = name ? name : g_hash_table_lookup(writer->names, prop->loaded);
    return name ? g_strdup(name)
                : model_name_for_graphic(library_sprites(writer->stage.library)->game,
                                         prop->specimen.object.graphic);
}

static Stance stance_of(mat4s root) {
    Stance stance = {glms_vec3(root.col[3]), glms_decompose_scalev(root),
                     atan2f(root.m01, root.m00)};
    stance.scale = glms_vec3_maxv(stance.scale, glms_vec3_broadcast(1e-3F));
    stance.scale.y *= glms_mat4_det(root) < 0 ? -1 : 1;
    return stance;
}

static void set_stance(json_t *node, Stance stance) {
    const vec3s scale = v3(stance.scale.x, stance.scale.z, stance.scale.y);
    json_object_set_new(node, "translation", space_translation(stance.at));
    if (fabsf(stance.heading) > 1e-4F) {
        json_object_set_new(node, "rotation",
                            glb_numbers(glms_quat(stance.heading, 0, 1, 0).raw, 4));
    }
    if (glms_vec3_distance(scale, glms_vec3_one()) > 1e-4F) {
        json_object_set_new(node, "scale", glb_numbers(scale.raw, 3));
    }
}

/* An object's mesh takes whatever of its pose the node cannot. Scenery is left at rest, since no
 * two pieces sway alike. */
static Look look_of(const Prop *prop, Stance stance) {
    const float steps = 1024; /* so that the same pose is the same anywhere in a room */
    const mat4s undo =
        glms_mat4_inv(model_transform(stance.at, v3(0, 0, glm_deg(stance.heading)), stance.scale));
    Look look = {.loaded = prop->loaded, .ink = prop->ink};
    for (int j = 0; j < prop->loaded->model->joint_count; j++) {
        const mat4s joint =
            prop->kind == PROP_OBJECT ? glms_mat4_mul(undo, prop->joints[j]) : glms_mat4_identity();
        for (int i = 0; i < 16; i++) {
            look.joints[j][i] = roundf(joint.raw[i / 4][i % 4] * steps) / steps + 0.0F;
        }
    }
    return look;
}

static int make_mesh(RoomWriter *writer, const Prop *prop, const Look *look) {
    const Model *model = prop->loaded->model;
    g_autoptr(Model) stars = model->parts->len == 0 ? stars_for(model) : nullptr;
    g_autofree char *name = model_name(writer, prop);
    mat4s joints[MODEL_MAX_JOINTS];
    memcpy(joints, look->joints, sizeof joints);
    return meshes_add(&writer->materials, stars ? stars : model, joints, prop->ink, name);
}

static int mesh_for(RoomWriter *writer, const Prop *prop, Stance stance) {
    const Look look = look_of(prop, stance);
    if (shell_part_name(&writer->shell, prop->loaded)) {
        return make_mesh(writer, prop, &look);
    }
    g_autoptr(GBytes) key = g_bytes_new(&look, sizeof look);
    if (!g_hash_table_contains(writer->meshes, key)) {
        g_hash_table_insert(writer->meshes, g_bytes_ref(key),
                            GINT_TO_POINTER(make_mesh(writer, prop, &look)));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(writer->meshes, key));
}

static void adopt(json_t *parent, int child) {
    json_array_append_new(json_object_get(parent, "children"), json_integer(child));
}

static json_t *new_node(json_t *name) {
    return json_pack("{so s[]}", "name", name, "children");
}

/* Gives a node the place, the mesh and the lights of a prop. */
static void dress(RoomWriter *writer, json_t *node, const Prop *prop) {
    const Stance stance = stance_of(prop->joints[0]);
    const int mesh = mesh_for(writer, prop, stance);
    set_stance(node, stance);
    if (mesh != NO_MESH) {
        json_object_set_new(node, "mesh", json_integer(mesh));
    }
    const GArray *lights = prop->loaded->model->lights;
    for (guint i = 0; writer->lamps && i < lights->len; i++) {
        g_autofree char *name =
            g_strdup_printf("%s light %u", json_string_value(json_object_get(node, "name")), i + 1);
        adopt(node, lights_add_lamp(writer->materials.glb, &g_array_index(lights, Light, i), name));
    }
}

/* Takes from the stage the prop that stands for an object, if there is one. */
static bool take_prop(Stage *stage, const SceneObject *object, Prop *found) {
    for (guint i = 0; i < stage->props->len; i++) {
        const SceneObject *shown = &stage_prop(stage, i)->specimen.object;
        if (shown->graphic == object->graphic && shown->mirrored == object->mirrored &&
            memcmp(shown->position, object->position, sizeof shown->position) == 0) {
            *found = *stage_prop(stage, i);
            g_array_remove_index(stage->props, i);
            return true;
        }
    }
    return false;
}

/* One that is a part of another, such as a guard's legs, has a node with no mesh. */
static int add_object(RoomWriter *writer, const Room *room, int slot, json_t *facts) {
    const SceneObject *object = &room->objects[slot];
    json_t *node = new_node(json_sprintf("0x%02X %02d %s", room->id, slot, object->kind));
    json_object_set_new(facts, "room", json_of_room_id(room->id));
    json_object_set(node, "extras", facts);
    Prop prop;
    if (take_prop(&writer->stage, object, &prop)) {
        dress(writer, node, &prop);
    } else {
        set_stance(node, (Stance){.at = world_position(room, object), .scale = glms_vec3_one()});
    }
    return glb_add_node(writer->materials.glb, node);
}

/* Whatever is left on the stage. */
static int add_scenery(RoomWriter *writer, const Room *room) {
    Glb *glb = writer->materials.glb;
    json_t *group = new_node(json_sprintf("0x%02X scenery", room->id));
    json_auto_t *counts = json_object();
    for (guint i = 0; i < writer->stage.props->len; i++) {
        const Prop *prop = stage_prop(&writer->stage, i);
        if (prop->opacity > 0 && prop->loaded->model->parts->len > 0) {
            g_autofree char *name = model_name(writer, prop);
            const int count = (int)json_integer_value(json_object_get(counts, name)) + 1;
            json_object_set_new(counts, name, json_integer(count));
            json_t *node = new_node(count > 1 ? json_sprintf("0x%02X %s %d", room->id, name, count)
                                              : json_sprintf("0x%02X %s", room->id, name));
            dress(writer, node, prop);
            adopt(group, glb_add_node(glb, node));
        }
    }
    return glb_add_node(glb, group);
}

/* As in the original, the south and the east are left open, unless the game has a wall there. */
static void set_stage(RoomWriter *writer, const Room *room) {
    const RoomPlan plan = room_plan(room);
    float heights[COMPASS_POINTS];
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const bool open = (side == SOUTH || side == EAST) && !plan.walls[side].has_patches;
        heights[side] = room_plan_height(&plan, open ? 1 : 0);
    }
    g_array_set_size(writer->stage.props, 0);
    setting_add_still_room(&writer->shell, &writer->stage, room, heights);
}

int room_writer_add(RoomWriter *writer, const Room *room, vec3s place) {
    set_stage(writer, room);
    json_t *node = new_node(json_sprintf("room 0x%02X", room->id));
    json_t *facts = json_of_room(room);
    const json_t *objects = json_object_get(facts, "objects");
    size_t listed = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        if (room->objects[slot].graphic) {
            adopt(node, add_object(writer, room, slot, json_array_get(objects, listed++)));
        }
    }
    adopt(node, add_scenery(writer, room));
    json_object_del(facts, "objects");
    json_object_set_new(node, "translation", space_translation(place));
    json_object_set_new(node, "extras", facts);
    return glb_add_node(writer->materials.glb, node);
}

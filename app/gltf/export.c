#include "app/gltf/export.h"

#include "app/files/assets_folder.h"
#include "app/files/output.h"
#include "app/gltf/lights.h"
#include "app/gltf/rooms.h"
#include "app/gltf/space.h"
#include "app/headless.h"
#include "app/opening.h"
#include "app/progress.h"
#include "hook/rooms.h"
#include "hook/survey/castle.h"
#include "render3d/room/plan.h"

typedef struct {
    const Profile *profile;
    const GArray *rooms;
    const Room *only; /* nullptr for the whole castle */
    const SpriteSet *sprites;
    Overrides *overrides;
} Order;

static void widen_bounds(vec3s bounds[2], const Room *room, vec3s place) {
    const RoomPlan plan = room_plan(room);
    const float x = plan.half_size[0] + FLOOR_BORDER;
    const float y = plan.half_size[1] + FLOOR_BORDER;
    bounds[0] = glms_vec3_minv(bounds[0], glms_vec3_sub(place, v3(x, y, FLOOR_DEPTH)));
    bounds[1] = glms_vec3_maxv(bounds[1], glms_vec3_add(place, v3(x, y, plan.height)));
}

static GBytes *make_file(const Order *order) {
    g_autoptr(Glb) glb = glb_new();
    /* A castle's hundreds of lamps are more than a real-time viewer can draw. */
    g_autoptr(RoomWriter) writer =
        room_writer_new(glb, order->sprites, order->overrides, order->only != nullptr);
    const MapLayout layout = rooms_lay_out(order->profile, order->rooms);
    json_t *nodes = json_array();
    vec3s bounds[2] = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    for (guint i = 0; i < order->rooms->len; i++) {
        const Room *room = &g_array_index(order->rooms, Room, i);
        /* The game never finds a second room with the same id. */
        if (room == (order->only ? order->only : rooms_find(order->rooms, room->id))) {
            const vec3s place = order->only ? glms_vec3_zero() : castle_place(&layout, room->id);
            json_array_append_new(nodes, json_integer(room_writer_add(writer, room, place)));
            widen_bounds(bounds, room, place);
        }
        progress_show("Exporting", (float)(i + 1) / (float)order->rooms->len);
    }
    progress_end();
    json_array_append_new(nodes, json_integer(lights_add_sun(glb)));
    json_array_append_new(nodes, json_integer(lights_add_camera(glb, bounds)));
    return glb_finish(glb, json_pack("{ss so s{ss so so}}", "name", order->profile->title, "nodes",
                                     nodes, "extras", "game", order->profile->name,
                                     "units_per_metre", glb_number(UNITS_PER_METRE), "height_scale",
                                     glb_number(HEIGHT_SCALE)));
}

bool gltf_export(const GameFile *file, const Options *options, GError **error) {
    g_autoptr(Overrides) overrides = open_assets(options->assets, options->output, error);
    if (!overrides) {
        return false;
    }
    g_autoptr(SpriteSet) sprites = nullptr;
    g_autoptr(GArray) rooms = castle_survey(&file->game, &sprites);
    const Room *only =
        options->room == NOT_GIVEN ? nullptr : rooms_find(rooms, (uint8_t)options->room);
    const Order order = {file->game.profile, rooms, only, sprites, overrides};
    g_autoptr(Headless) context = headless_new(1, 1, error);
    g_autoptr(GBytes) glb = context ? make_file(&order) : nullptr;
    assets_folder_report(overrides);
    return glb && output_bytes(options->output, glb, error);
}

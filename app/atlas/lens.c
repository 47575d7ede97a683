#include "app/atlas/lens.h"

/* All by eye. The pitch keeps the tallest wall clear of the floor behind it. */
static const float elevation = 38;
static const float usual_scale = 1.8F;
static const float usual_pitch = 256;
static const float usual_half_size = 64;

Lens lens_for(const GArray *rooms, const MapLayout *layout) {
    float growth = 1;
    for (guint i = 0; i < rooms->len; i++) {
        const uint8_t *half_size = g_array_index(rooms, Room, i).half_size;
        growth = fmaxf(growth, (float)MAX(half_size[0], half_size[1]) / usual_half_size);
    }
    return (Lens){usual_scale / growth, usual_pitch * growth, *layout};
}

static vec2s project(const Lens *lens, vec3s point) {
    const float up = (point.y - point.x) / GLM_SQRT2f * sinf(glm_rad(elevation)) +
                     point.z * cosf(glm_rad(elevation));
    return glms_vec2_scale((vec2s){{(point.x + point.y) / GLM_SQRT2f, -up}}, lens->scale);
}

vec2s lens_place(const Lens *lens, uint8_t room, vec3s point) {
    const vec2s middle = project(
        lens, glms_vec3_scale(castle_place(&lens->layout, room), lens->pitch / CASTLE_PITCH));
    return glms_vec2_add((vec2s){{roundf(middle.x), roundf(middle.y)}}, project(lens, point));
}

vec2s lens_plate(const Lens *lens, uint8_t room) {
    return glms_vec2_sub(lens_place(lens, room, v3(0, 0, 0)),
                         (vec2s){{PLATE_WIDTH / 2.0F, PLATE_FLOOR}});
}

Shot lens_shot(const Lens *lens, const Room *room) {
    const View view = {.kind = CAMERA_ORIGINAL, .pitch = elevation, .zoom = 1};
    const RoomPlan plan = room_plan(room);
    Shot shot = shot_for(&view, &plan, v3(0, 0, 0), 1);
    shot.half_height = PLATE_HEIGHT / 2.0F / lens->scale;
    shot.centre = (vec2s){{0, 2.0F * PLATE_FLOOR / PLATE_HEIGHT - 1}};
    return shot;
}

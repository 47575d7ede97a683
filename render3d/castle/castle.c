#include "render3d/castle/castle.h"

static int compare_sights(const void *left, const void *right, void *over) {
    const float a = glms_vec2_distance(glms_vec2(((const Sight *)left)->place), *(vec2s *)over);
    const float b = glms_vec2_distance(glms_vec2(((const Sight *)right)->place), *(vec2s *)over);
    return (a > b) - (a < b);
}

vec2s sight_pixel(const Sight *sight, const Frame *frame, vec3s point) {
    const vec3s pixel = glms_project(point, sight->camera.to_clip,
                                     (vec4s){{0, 0, (float)frame->width, (float)frame->height}});
    return (vec2s){{pixel.x, (float)frame->height - pixel.y}};
}

static bool sight_of(Sight *sight, const Frame *frame, Shot shot) {
    const float width = (float)frame->width;
    const float height = (float)frame->height;
    const RoomPlan plan = room_plan(sight->room);
    const float pixels_per_unit = height / 2 / shot.half_height;
    shot.target = glms_vec3_sub(shot.target, sight->place);
    sight->camera = camera_for(&shot, &plan, width / height);
    const vec4s clip = sight->camera.to_clip.col[3];
    const vec2s middle = sight_pixel(sight, frame, v3(0, 0, 0));
    sight->pixels = CASTLE_PITCH * pixels_per_unit / clip.w;
    return clip.w > 0 && fabsf(middle.x - width / 2) < width / 2 + 0.75F * sight->pixels &&
           fabsf(middle.y - height / 2) < height / 2 + 0.75F * sight->pixels;
}

GArray *castle_sights(const Castle *castle, const Frame *frame) {
    const Shot shot = shot_of_castle(&frame->view, (float)frame->width / (float)frame->height);
    GArray *sights = g_array_new(FALSE, FALSE, sizeof(Sight));
    for (const Room *room = castle->rooms; room < castle->rooms + castle->count; room++) {
        const uint8_t *cell = castle->layout->cells[room->id];
        Sight sight = {.listed = room,
                       .place = castle_place(castle->layout, room->id),
                       .cell = {cell[0], cell[1]},
                       .room = castle->live && castle->live->id == room->id ? castle->live : room};
        if (room_set_has(castle->shown, room->id) && sight_of(&sight, frame, shot)) {
            g_array_append_val(sights, sight);
        }
    }
    g_array_sort_with_data(sights, compare_sights, (void *)&frame->view.over);
    for (int i = 0; i < MIN((int)sights->len, castle->most_in_full); i++) {
        Sight *sight = &g_array_index(sights, Sight, i);
        sight->in_full = sight->pixels >= castle->least_pixels_in_full;
    }
    return sights;
}

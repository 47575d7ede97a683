#include "app/play/flight.h"

#include "app/play/play.h"

#include <string.h>

static const float screens_per_second = 1.1F;
static const double lag_seconds = 0.12;
static const float first_zoom = 12, closest_map_zoom = 7;

/* How many rooms are drawn in full. While it moves, a slow renderer has time for few. */
static const int rooms_in_full[QUALITY_COUNT] = {[QUALITY_HIGH] = 25, [QUALITY_FAST] = 2};
static const int rooms_in_full_at_rest = 25;

void flight_open(Play *play, bool whole) {
    const Game *game = play_game(play);
    if (!game->profile || (!whole && !game->has_scene)) {
        play_notify(play, game->profile ? "There is no map until a game has begun"
                                        : "There is no map of this program");
        return;
    }
    menu_close(&play->menu);
    play_release_all(play);
    g_clear_pointer(&play->viewer.notice, g_free);
    play->flight = (Flight){.open = true, .whole = whole, .goal = view_default(CAMERA_CASTLE)};
}

void flight_pass_time(Flight *flight, vec2s push, double seconds) {
    View *goal = &flight->goal;
    View *shown = &flight->shown;
    const float reach =
        2 * screens_per_second * (float)seconds * shot_of_castle(goal, 2).half_height;
    const vec2s way = glms_vec2_rotate(push, view_bearing(goal) + GLM_PI_2f);
    const float edge = (float)flight->layout.side / 2 * CASTLE_PITCH;
    goal->over = glms_vec2_clamp(glms_vec2_muladds(way, reach, goal->over), -edge, edge);
    flight->towards = glms_vec2_norm(push) > 0 ? -1 : flight->towards;
    const float amount = 1 - (float)exp(-seconds / lag_seconds);
    shown->over = glms_vec2_lerp(shown->over, goal->over, amount);
    shown->zoom = 1 / glm_lerp(1 / shown->zoom, 1 / goal->zoom, amount);
    shown->yaw += remainderf(goal->yaw - shown->yaw, 360) * amount;
    shown->pitch = glm_lerp(shown->pitch, goal->pitch, amount);
}

bool flight_is_moving(const Flight *flight) {
    const View *goal = &flight->goal;
    const View *shown = &flight->shown;
    return flight->open &&
           (!flight->fitted || glms_vec2_distance(shown->over, goal->over) * goal->zoom > 4 ||
            fabsf(shown->zoom / goal->zoom - 1) > 0.002F ||
            fabsf(remainderf(shown->yaw - goal->yaw, 360)) + fabsf(shown->pitch - goal->pitch) >
                0.1F);
}

static float distance_to(const Flight *flight, uint8_t id) {
    const vec2s apart =
        glms_vec2_sub(glms_vec2(castle_place(&flight->layout, id)), flight->goal.over);
    return fmaxf(fabsf(apart.x), fabsf(apart.y));
}

/* Of those that are shown; -1 if none is. */
static int nearest_room(const Flight *flight) {
    int nearest = -1;
    for (int id = 0; id <= UINT8_MAX; id++) {
        if (room_set_has(flight->rooms, (uint8_t)id) &&
            (nearest < 0 ||
             distance_to(flight, (uint8_t)id) < distance_to(flight, (uint8_t)nearest))) {
            nearest = id;
        }
    }
    return nearest;
}

int flight_room_below(const Flight *flight) {
    const int id = flight->whole ? nearest_room(flight) : -1;
    return id >= 0 && distance_to(flight, (uint8_t)id) <= CASTLE_PITCH ? id : -1;
}

void flight_zoom(Flight *flight, float factor) {
    const int id = flight->towards >= 0 ? flight->towards : nearest_room(flight);
    view_zoom(&flight->goal, factor);
    if (id >= 0 && factor > 1) {
        flight->goal.over = glms_vec2_lerp(glms_vec2(castle_place(&flight->layout, (uint8_t)id)),
                                           flight->goal.over, 1 / (factor * factor));
    }
}

/* It rises from the room that he is in, unless the picture is to be calm. */
static void take_off(Flight *flight, const Castle *castle, float aspect, bool calm) {
    flight->layout = *castle->layout;
    view_fit_castle(&flight->goal, castle->layout, castle->shown, aspect);
    flight->goal.zoom = fminf(flight->goal.zoom, closest_map_zoom);
    flight->shown = flight->goal;
    if (castle->live && !calm) {
        flight->shown.over = glms_vec2(castle_place(&flight->layout, castle->live->id));
        flight->shown.zoom = first_zoom;
    }
    memcpy(flight->rooms, castle->shown, sizeof flight->rooms);
    flight->towards = castle->live ? castle->live->id : -1;
    flight->fitted = true;
}

void flight_draw(Play *play, int width, int height) {
    static const Scene morning;
    Flight *flight = &play->flight;
    const Game *game = play_game(play);
    Castle castle = picture_castle(&play->viewer.picture, game, flight->whole);
    if (!flight->fitted) {
        take_off(flight, &castle, (float)width / (float)height,
                 play->settings.values[SETTING_CALM]);
    }
    const Scene *scene = game->has_scene ? &game->scene : &morning;
    const Frame frame = {
        scene,          scene,           1, play->runner->now, flight->shown, play->viewer.quality,
        .width = width, .height = height};
    castle.most_in_full =
        flight_is_moving(flight) ? rooms_in_full[frame.quality] : rooms_in_full_at_rest;
    castle.least_pixels_in_full = 0.17F * (float)height;
    picture_draw_castle(&play->viewer.picture, &frame, &castle, true, flight_room_below(flight));
}

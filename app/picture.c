#include "app/picture.h"

#include "app/files/output.h"
#include "hook/rooms.h"
#include "hook/sprites.h"
#include "hook/survey/castle.h"
#include "render3d/gl/objects.h"
#include "render3d/overlay/castle_labels.h"
#include "render3d/overlay/hud.h"

void picture_clear(Picture *picture) {
    picture->neighbours.surveyed = false;
    g_clear_pointer(&picture->castle, g_array_unref);
    g_clear_pointer(&picture->renderer, renderer_free);
    g_clear_pointer(&picture->overlay, overlay_free);
    g_clear_pointer(&picture->sprites, sprite_set_free);
}

Overlay *picture_overlay(Picture *picture) {
    picture->overlay = picture->overlay ? picture->overlay : overlay_new();
    return picture->overlay;
}

void picture_draw_room(Picture *picture, const Game *game, const Frame *frame, bool hud) {
    if (!picture->renderer) {
        picture->sprites = sprites_decode(game->profile, game->spectrum.memory);
        picture->renderer = renderer_new(picture->sprites, picture->overrides);
    }
    Overlay *overlay = picture_overlay(picture);
    Frame whole = *frame;
    if (!frame->classic) {
        neighbours_of(&picture->neighbours, game, whole.neighbours);
    }
    renderer_draw_room(picture->renderer, &whole);
    if (hud) {
        hud_draw_status(overlay, picture->renderer, frame);
    }
}

Castle picture_castle(Picture *picture, const Game *game, bool whole) {
    if (!picture->castle) {
        picture->castle = castle_survey(game, picture->renderer ? nullptr : &picture->sprites);
        picture->layout = rooms_lay_out(game->profile, picture->castle);
        picture->renderer = picture->renderer ? picture->renderer
                                              : renderer_new(picture->sprites, picture->overrides);
    }
    if (game->has_scene) {
        rooms_repaint(game->profile, game->spectrum.memory, picture->castle);
    }
    Castle castle = {(const Room *)picture->castle->data, (int)picture->castle->len,
                     &picture->layout, .live = game->has_scene ? &game->scene.room : nullptr};
    for (const Room *room = castle.rooms; room < castle.rooms + castle.count; room++) {
        const bool known = castle.live && (room_set_has(game->scene.visited, room->id) ||
                                           room->id == castle.live->id);
        castle.shown[room->id / 8] |= (whole || known) << room->id % 8;
    }
    return castle;
}

void picture_draw_castle(Picture *picture, const Frame *frame, const Castle *castle, bool labels,
                         int aimed_at) {
    renderer_draw_castle(picture->renderer, frame, castle);
    if (labels) {
        castle_labels_draw(picture_overlay(picture), picture->renderer, frame, castle, aimed_at);
    }
}

void picture_draw_screen(Picture *picture, const Display *display, bool border, int width,
                         int height, const Box *area) {
    g_autofree uint8_t *rgba = g_malloc((size_t)DISPLAY_WIDTH * DISPLAY_HEIGHT * 4);
    display_to_rgba(display, border, rgba);
    overlay_begin(picture_overlay(picture), width, height);
    overlay_pixels(picture->overlay, area ? *area : (Box){0, 0, (float)width, (float)height}, rgba,
                   border ? DISPLAY_WIDTH : SCREEN_WIDTH, border ? DISPLAY_HEIGHT : SCREEN_HEIGHT);
}

bool picture_save(const char *path, int width, int height, GError **error) {
    g_autofree uint8_t *pixels = read_pixels(width, height);
    return output_png(path, pixels, width, height, 3, error);
}

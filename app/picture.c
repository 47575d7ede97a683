#include "app/picture.h"

#include "app/files/output.h"
#include "hook/sprites.h"
#include "render3d/gl/objects.h"
#include "render3d/overlay/hud.h"

void picture_clear(Picture *picture) {
    g_clear_pointer(&picture->renderer, renderer_free);
    g_clear_pointer(&picture->overlay, overlay_free);
    g_clear_pointer(&picture->sprites, sprite_set_free);
}

static Overlay *overlay_of(Picture *picture) {
    picture->overlay = picture->overlay ? picture->overlay : overlay_new();
    return picture->overlay;
}

void picture_draw_room(Picture *picture, const Game *game, const Frame *frame, bool hud) {
    if (!picture->renderer) {
        picture->sprites = sprites_decode(game->profile, game->spectrum.memory);
        picture->renderer = renderer_new(picture->sprites, picture->overrides);
    }
    Overlay *overlay = overlay_of(picture);
    Frame whole = *frame;
    if (!frame->classic) {
        neighbours_of(&picture->neighbours, game, whole.neighbours);
    }
    renderer_draw_room(picture->renderer, &whole);
    if (hud) {
        hud_draw_status(overlay, picture->renderer, frame);
    }
}

void picture_draw_screen(Picture *picture, const Display *display, bool border, int width,
                         int height) {
    g_autofree uint8_t *rgba = g_malloc((size_t)DISPLAY_WIDTH * DISPLAY_HEIGHT * 4);
    display_to_rgba(display, border, rgba);
    overlay_begin(overlay_of(picture), width, height);
    overlay_pixels(picture->overlay, rgba, border ? DISPLAY_WIDTH : SCREEN_WIDTH,
                   border ? DISPLAY_HEIGHT : SCREEN_HEIGHT);
}

bool picture_save(const char *path, int width, int height, GError **error) {
    g_autofree uint8_t *pixels = read_pixels(width, height);
    return output_png(path, pixels, width, height, 3, error);
}

#include "app/play/viewer.h"

#include "app/options.h"
#include "app/play/keeping/saves.h"

static const float inset_share = 0.36F;

void viewer_clear(Viewer *viewer) {
    picture_clear(&viewer->picture);
    target_clear(&viewer->thumbnail);
    g_free(viewer->notice);
}

bool viewer_shows_room(const Settings *settings, const Game *game) {
    return game->has_scene && settings->values[SETTING_LOOK] != LOOK_SPECTRUM;
}

static Frame frame_of(const Runner *runner, int width, int height) {
    return (Frame){.before = &runner->ticker.last.before,
                   .now = &runner->ticker.game->scene,
                   .blend = runner_blend(runner),
                   .seconds = runner->now,
                   .width = width,
                   .height = height};
}

/* The Spectrum's screen goes at the right, or on top in a tall window. */
static Box make_room_for_inset(Frame *frame) {
    const Box whole = {0, 0, (float)frame->width, (float)frame->height};
    if (frame->width >= frame->height) {
        frame->width -= (int)(inset_share * whole.width);
        return (Box){(float)frame->width, 0, whole.width - (float)frame->width, whole.height};
    }
    frame->height -= (int)(inset_share * whole.height);
    return (Box){0, 0, whole.width, whole.height - (float)frame->height};
}

void viewer_draw(Viewer *viewer, Runner *runner, const Settings *settings, double now,
                 bool inspecting, int width, int height) {
    const Game *game = runner->ticker.game;
    const int *set = settings->values;
    if (!viewer_shows_room(settings, game)) {
        director_cut(&viewer->director);
        picture_draw_screen(&viewer->picture, runner_screen(runner), true, width, height, nullptr);
        return;
    }
    Frame frame = frame_of(runner, width, height);
    frame.quality = viewer->quality;
    frame.classic = set[SETTING_LOOK] == LOOK_CLASSIC;
    frame.coarseness = frame.classic ? 0 : viewer->coarseness;
    frame.aids = (Aids){set[SETTING_MARKER] && !frame.classic,
                        set[SETTING_WANTED_CHARM],
                        set[SETTING_TRAP_MARKS],
                        set[SETTING_BOXES],
                        set[SETTING_CALM],
                        (uint64_t)inspecting << viewer->inspected_slot};
    const bool beside = set[SETTING_INSET] && !inspecting;
    const Box inset = beside ? make_room_for_inset(&frame) : (Box){};
    viewer->room_size = (vec2s){{(float)frame.width, (float)frame.height}};
    const float darkness = director_frame(&viewer->director, &frame, now);
    picture_draw_room(&viewer->picture, game, &frame, set[SETTING_HUD]);
    if (beside) {
        picture_draw_screen(&viewer->picture, runner_screen(runner), false, width, height, &inset);
    }
    if (darkness > 0) {
        overlay_begin(viewer->picture.overlay, width, height);
        overlay_panel(viewer->picture.overlay, (Box){-2, -2, (float)width + 4, (float)height + 4},
                      0, (Tint){0, darkness});
    }
}

uint8_t *viewer_thumbnail(Viewer *viewer, Runner *runner) {
    const Game *game = runner->ticker.game;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    target_bind(&viewer->thumbnail, target_like_screen(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
    if (game->has_scene) {
        Frame frame = frame_of(runner, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        frame.view = view_default(CAMERA_ROOM);
        frame.view.zoom = 1.25F;
        frame.quality = QUALITY_FAST;
        picture_draw_room(&viewer->picture, game, &frame, false);
    } else {
        picture_draw_screen(&viewer->picture, runner_screen(runner), false, THUMBNAIL_WIDTH,
                            THUMBNAIL_HEIGHT, nullptr);
    }
    uint8_t *pixels = read_pixels(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    return pixels;
}

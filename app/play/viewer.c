#include "app/play/viewer.h"

#include "render3d/overlay/hud.h"

static const double notice_seconds = 3;
static const double notice_fade_seconds = 0.4;
static const double chase_lag_seconds = 0.18;

Viewer viewer_new(const Options *options, const Profile *profile, const char *own_keys) {
    const char *game_keys = profile ? profile->controls_help
                                    : "Left Shift, Right Shift\tCaps Shift, Symbol Shift\n"
                                      "Arrows, Ctrl\tKempston joystick";
    return (Viewer){
        .view = options_view(options),
        .look = options->look,
        .quality = options_quality(options),
        .hud = !options->no_hud,
        .keys_sheet =
            g_strdup_printf("%s\n%s\n\nfilmation\n%s", profile ? profile->title : "ZX Spectrum",
                            game_keys, own_keys),
    };
}

void viewer_clear(Viewer *viewer) {
    picture_clear(&viewer->picture);
    g_free(viewer->keys_sheet);
    g_free(viewer->notice);
}

static double wall_clock(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void viewer_notify(Viewer *viewer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_free(viewer->notice);
    viewer->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    viewer->notice_ends = wall_clock() + notice_seconds;
}

bool viewer_shows_room(const Viewer *viewer, const Game *game) {
    return game->has_scene && viewer->look != LOOK_SPECTRUM;
}

/* The chase camera swings round behind the player, except where the scene is cut. */
static void follow_player(Viewer *viewer, const Scene *scene, double elapsed) {
    const float facing = compass_angle(scene->room.objects[SCENE_PLAYER_SLOT].facing);
    const float caught_up = scene->cut ? 1 : 1 - (float)exp(-elapsed / chase_lag_seconds);
    viewer->view.heading = blend_angle(viewer->view.heading, facing, caught_up);
}

void viewer_draw(Viewer *viewer, Runner *runner, double now, int width, int height) {
    const Game *game = runner->ticker.game;
    const double elapsed = now - viewer->last_drawn;
    viewer->last_drawn = now;
    if (game->has_scene) {
        if (!viewer->been_in_room) {
            viewer_notify(viewer, "%s", game->profile->room_hint);
            viewer->notice_ends += notice_seconds;
        }
        viewer->been_in_room = true;
        follow_player(viewer, &game->scene, elapsed);
    }
    if (!viewer_shows_room(viewer, game)) {
        picture_draw_screen(&viewer->picture, runner_screen(runner), true, width, height);
        return;
    }
    const Frame frame = {.before = &runner->ticker.before,
                         .now = &game->scene,
                         .blend = runner_blend(runner, now),
                         .seconds = now,
                         .view = viewer->view,
                         .quality = viewer->quality,
                         .width = width,
                         .height = height,
                         .classic = viewer->look == LOOK_CLASSIC};
    picture_draw_room(&viewer->picture, game, &frame, viewer->hud);
}

void viewer_draw_messages(Viewer *viewer, const Game *game, int width, int height) {
    Overlay *overlay = viewer->picture.overlay;
    const double left = viewer->notice_ends - wall_clock();
    if (viewer->held) {
        hud_draw_sheet(overlay, width, height, viewer->keys_sheet);
    }
    if (left > 0) {
        hud_draw_notice(overlay, width, height, viewer->notice,
                        (float)fmin(left / notice_fade_seconds, 1));
    } else if (viewer->held) {
        hud_draw_notice(overlay, width, height, "Paused. Esc goes on", 1);
    } else if (game->mode == GAME_PAUSED) {
        hud_draw_notice(overlay, width, height, "Paused. Space goes on", 1);
    } else if (game->profile && !game->has_scene && !game->starting) {
        const bool loading_screen = game->spectrum.cpu.pc < ROM_SIZE; /* BASIC is still in charge */
        hud_draw_notice(overlay, width, height,
                        loading_screen ? "Press any letter or digit" : game->profile->menu_hint, 1);
    }
}

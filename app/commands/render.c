#include "app/commands/commands.h"
#include "app/files/assets_folder.h"
#include "app/headless.h"
#include "app/picture.h"
#include "app/session.h"
#include "hook/pilot.h"

/* Appearing takes 16 ticks. One who is killed as he arrives never does. */
enum { LONGEST_ARRIVAL = 64 };

static bool run_to_tick(Session *session, int ticks, GError **error) {
    const bool until_appeared = ticks == NOT_GIVEN;
    const uint64_t last = until_appeared ? LONGEST_ARRIVAL : (uint64_t)ticks;
    do {
        if (!session_tick(session, error)) {
            return false;
        }
    } while (session->ticker.last.stamp.tick < last &&
             !(until_appeared && session->file->game.scene.appeared));
    return true;
}

static void draw(Picture *picture, const Session *session, const Options *options) {
    const Game *game = &session->file->game;
    const int width = options->size[0];
    const int height = options->size[1];
    if (options->look == LOOK_SPECTRUM) {
        g_autofree Display *display = g_new0(Display, 1);
        pilot_paint_tick(game, display);
        picture_draw_screen(picture, display, false, width, height, nullptr);
        return;
    }
    Frame frame = {
        .before = &session->ticker.last.before,
        .now = &game->scene,
        .blend = 1,
        .seconds = (double)session->ticker.last.stamp.shown_at / TSTATES_PER_SECOND,
        .view = options_view(options),
        .quality = options_quality(options),
        .width = width,
        .height = height,
        .classic = options->look == LOOK_CLASSIC,
    };
    if (frame.view.kind == CAMERA_CASTLE) {
        Castle castle = picture_castle(picture, game, true);
        castle.most_in_full = castle.count;
        view_fit_castle(&frame.view, castle.layout, castle.shown, (float)width / (float)height);
        picture_draw_castle(picture, &frame, &castle, !options->no_hud, -1);
        return;
    }
    frame.view.heading = compass_angle(game->scene.room.objects[SCENE_PLAYER_SLOT].facing);
    picture_draw_room(picture, game, &frame, !options->no_hud);
}

bool command_render(const Options *options, GError **error) {
    if (options->ticks == 0) {
        return fail_usage(error, "--ticks 0: the first tick is 1");
    }
    if (options->camera == CAMERA_CASTLE && options->look == LOOK_CLASSIC) {
        return fail_usage(error, "the castle camera has only the lit look");
    }
    g_autoptr(Session) session = session_open(options, error);
    g_autoptr(Overrides) overrides =
        session ? open_assets(options->assets, options->output, error) : nullptr;
    g_autoptr(Headless) context =
        overrides ? headless_new(options->size[0], options->size[1], error) : nullptr;
    if (!context || !run_to_tick(session, options->ticks, error)) {
        return false;
    }
    g_auto(Picture) picture = {.overrides = overrides};
    draw(&picture, session, options);
    assets_folder_report(overrides);
    return picture_save(options->output, options->size[0], options->size[1], error);
}

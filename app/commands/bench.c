#include "app/bench/timing.h"
#include "app/bench/tour.h"
#include "app/commands/commands.h"
#include "app/headless.h"
#include "app/json_forms.h"
#include "app/opening.h"

#include <epoxy/gl.h>

enum { EMULATED_SECONDS = 10 };

static bool time_emulation(const Tour *tour, double *mhz) {
    g_autofree Game *game = g_new(Game, 1);
    double speeds[TOUR_ROOMS];
    for (int i = 0; i < tour->count; i++) {
        if (!tour_enter(tour, i, game)) {
            return false;
        }
        speeds[i] = tour_emulated_mhz(game, EMULATED_SECONDS);
    }
    *mhz = percentile(speeds, (size_t)tour->count, 50);
    return true;
}

static void print(const Tour *tour, const Frame *like, const FrameTimes *times, double mhz) {
    json_t *rooms = json_array();
    for (int i = 0; i < tour->count; i++) {
        json_array_append_new(rooms, json_of_room_id(tour->rooms[i].id));
    }
    json_auto_t *report =
        json_pack("{s:s, s:s, s:[i, i], s:s, s:s, s:o, s:f, s:I, s:{s:f, s:f, s:f}, s:f}", "game",
                  tour->start->profile->name, "renderer", glGetString(GL_RENDERER), "size",
                  like->width, like->height, "quality", quality_names[like->quality], "camera",
                  camera_names[like->view.kind], "rooms", rooms, "emulated_mhz", mhz, "frames",
                  (json_int_t)times->count, "frame_ms", "median", times->median, "p99", times->p99,
                  "worst", times->worst, "quad_ms", times->quad);
    json_dumpf(report, stdout, JSON_REAL_PRECISION(5));
    putchar('\n');
}

bool command_bench(const Options *options, GError **error) {
    if (options->camera == CAMERA_CASTLE) {
        return fail_usage(error, "the castle camera is not one to play from. Choose another");
    }
    const Frame like = {.view = view_default(options->camera),
                        .quality = options_quality(options),
                        .width = options->size[0],
                        .height = options->size[1]};
    g_autoptr(GameFile) file = open_game(options, nullptr, error);
    g_autoptr(Headless) context = file && enter_room(file, NOT_GIVEN, error)
                                      ? headless_new(like.width, like.height, error)
                                      : nullptr;
    if (!context) {
        return false;
    }
    const Tour tour = tour_plan(&file->game, true);
    if (tour.count == 0) {
        return fail(error, "%s: has no rooms to time. Try another copy", file->path);
    }
    FrameTimes times;
    double mhz = 0;
    if (!tour_time_frames(&tour, &like, &times) || !time_emulation(&tour, &mhz)) {
        return fail_stuck(file, error);
    }
    if (options->shot && !picture_save(options->shot, like.width, like.height, error)) {
        return false;
    }
    print(&tour, &like, &times, mhz);
    return true;
}

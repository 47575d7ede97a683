/* The frames of the bench command at 1280x720, in quiet rooms and in busy ones, against one
 * textured, lit, depth-tested quad that fills the same frame. */
#include "app/headless.h"
#include "tests/bench/bench.h"

#include <epoxy/gl.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static bool report(const Game *game, bool busy, CameraKind camera) {
    const Tour tour = tour_plan(game, busy);
    const Frame like = {
        .view = view_default(camera), .quality = QUALITY_FAST, .width = WIDTH, .height = HEIGHT};
    FrameTimes times;
    if (!tour_time_frames(&tour, &like, &times)) {
        return false;
    }
    printf("%-11s %-5s %-5s median %5.1f ms (%.2f x), 99th percentile %5.1f ms (%.2f x), worst "
           "%3.0f ms; the quad %.1f ms\n",
           game->profile->name, busy ? "busy" : "quiet", camera_names[camera], times.median,
           times.median / times.quad, times.p99, times.p99 / times.quad, times.worst, times.quad);
    return true;
}

int main() {
    g_autoptr(Headless) context = headless_new(WIDTH, HEIGHT, nullptr);
    if (!context) {
        puts("skipped: there is no OpenGL 3.3");
        return MESON_SKIP;
    }
    printf("%s, at fast quality\n", glGetString(GL_RENDERER));
    for (const Profile *const *profile = profiles; *profile; profile++) {
        g_autoptr(GameFile) file = bench_open(*profile);
        if (file &&
            !(report(&file->game, false, CAMERA_ROOM) && report(&file->game, true, CAMERA_ROOM) &&
              report(&file->game, true, CAMERA_CHASE))) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

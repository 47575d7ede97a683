#include "app/play/window/loading_view.h"

#include "app/picture.h"
#include "render3d/overlay/hud.h"

/* Drawing takes time from the loading, so there is no more of it than shows that it is going on. */
static const gint64 microseconds_apart = 120000;

static void show(void *data, const Spectrum *spectrum, float share) {
    LoadingView *view = data;
    if (g_get_monotonic_time() < view->due_at) {
        return;
    }
    view->window = view->window ? view->window : window_open(view->size[0], view->size[1], nullptr);
    int width = 0;
    int height = 0;
    if (view->window) {
        glfwGetFramebufferSize(view->window, &width, &height);
    }
    if (width > 0 && height > 0) {
        g_auto(Picture) picture = {};
        g_autofree Display *display = g_new0(Display, 1);
        g_autofree char *text = g_strdup_printf("Loading the tape: %d%%", (int)(100 * share));
        display_paint_still(display, spectrum);
        picture_draw_screen(&picture, display, true, width, height, nullptr);
        hud_draw_notice(picture.overlay, width, height, text, NOTICE_AT_FOOT, 1);
        glfwSwapBuffers(view->window);
    }
    view->due_at = g_get_monotonic_time() + microseconds_apart;
}

LoadWatcher loading_view_watcher(LoadingView *view) {
    return (LoadWatcher){show, view};
}

#include "app/play/play.h"

#include <string.h>

void play_apply_settings(Play *play) {
    const int *set = play->settings.values;
    Runner *runner = play->runner;
    Director *director = &play->viewer.director;
    runner->ticker.pace = (Pace)set[SETTING_PACE];
    runner->ticker.tick_rate = set[SETTING_SPEED];
    runner->keep_lives = set[SETTING_INFINITE_LIVES];
    runner->helm.up_is_left = set[SETTING_UP];
    play->viewer.quality = set[SETTING_QUALITY] ? (Quality)(set[SETTING_QUALITY] - 1)
                           : play->meter.high   ? QUALITY_HIGH
                                                : QUALITY_FAST;
    play->viewer.coarseness = set[SETTING_QUALITY] ? 0 : play->meter.coarseness;
    if ((int)director->view.kind != set[SETTING_CAMERA]) {
        const float heading = director->view.heading;
        director->view = view_default((CameraKind)set[SETTING_CAMERA]);
        director->view.heading = heading;
        director_glide(director);
    }
    if (play->sound) {
        sound_set_volume(play->sound, (float)set[SETTING_VOLUME] / 100);
    }
}

void play_set(Play *play, SettingId id, int value) {
    g_autoptr(GError) error = nullptr;
    settings_set(&play->settings, id, value, &error);
    play_report(play, error);
    play_apply_settings(play);
}

void play_notify(Play *play, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_free(play->viewer.notice);
    play->viewer.notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    play->viewer.notice_ends = NAN; /* it is timed from when it is first drawn */
    play->needs_drawing = true;
}

bool play_report(Play *play, const GError *error) {
    if (error) {
        say("%s.", error->message);
        play_notify(play, "%s", error->message);
    }
    return !error;
}

bool play_holds(const Play *play, Action action) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const Route route = play->routes[play->settings.bindings.of[action][slot]];
        if (route.kind == ROUTE_ACTION && route.what == (int)action) {
            return true;
        }
    }
    return false;
}

void play_release_all(Play *play) {
    memset(play->routes, 0, sizeof play->routes);
    helm_release(&play->runner->helm);
    play->menu.repeats_in = 0;
}

void play_open_page(Play *play, Page page) {
    play_release_all(play);
    g_clear_pointer(&play->viewer.notice, g_free);
    menu_open(&play->menu, (int)page);
}

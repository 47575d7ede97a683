#include "app/play/loop.h"

#include "app/files/assets_folder.h"
#include "app/files/folders.h"
#include "app/files/output.h"
#include "app/play/events.h"
#include "app/play/notices.h"
#include "app/play/pages/inspector.h"
#include "app/play/pages/pages.h"
#include "app/play/shelf.h"

/* After a longer gap than this, the game goes on from where it was and does not race to catch up.
 */
static const double longest_frame = 0.1;
static const double fast_forward = 4;
static const double resting_seconds = 1, pad_poll_seconds = 0.025;

/* Rewinding starts gently, and doubles its speed every so often: a whole game takes 20 seconds. */
static const double first_rewind_rate = 20, rewind_doubling_seconds = 2.2,
                    fastest_rewind_rate = 6000, screen_rewind_rate = 1500;

/* They hold for this run, and are not saved. Gives the view to begin with. */
static View take_options(Play *play, const Options *options) {
    int *set = play->settings.values;
    set[SETTING_CAMERA] = options_given(options, "camera") ? options->camera : set[SETTING_CAMERA];
    set[SETTING_LOOK] = options_given(options, "look") ? options->look : set[SETTING_LOOK];
    set[SETTING_PACE] = options_given(options, "pace") ? options->pace : set[SETTING_PACE];
    set[SETTING_QUALITY] =
        options_given(options, "quality") ? options->quality + 1 : set[SETTING_QUALITY];
    set[SETTING_HUD] &= !options->no_hud;
    Options merged = *options;
    merged.camera = set[SETTING_CAMERA];
    const View view = options_view(&merged);
    /* Nobody can play from the castle camera, so it is a way to begin and not a way to go on. */
    set[SETTING_CAMERA] = view.kind == CAMERA_CASTLE ? CAMERA_ROOM : view.kind;
    play->viewer.director.view = view.kind == CAMERA_CASTLE ? view_default(CAMERA_ROOM) : view;
    return view;
}

static void report_settings(Play *play) {
    enum { MOST_SHOWN = 4 };
    const GPtrArray *complaints = play->settings.complaints;
    g_autoptr(GString) shown = g_string_new("");
    for (guint i = 0; i < complaints->len; i++) {
        const char *complaint = complaints->pdata[i];
        say("%s.", complaint);
        if (i < MOST_SHOWN) {
            g_string_append_printf(shown, "%s%s", i ? "\n" : "", complaint);
        } else if (i == MOST_SHOWN) {
            g_string_append_printf(shown, "\nand %u more", complaints->len - i);
        }
    }
    if (shown->len > 0) {
        play_notify(play, "%s", shown->str);
    }
}

Play *play_new(GameFile *file, const Options *options, Overrides *overrides, FILE *trace,
               Sound *sound) {
    g_autofree char *path = settings_path();
    Play *play = g_new0(Play, 1);
    play->settings = settings_load(path);
    play->sound = sound;
    play->viewer.picture.overrides = overrides;
    play->now = NAN;
    play->menu = (Menu){.play = play, .fill = pages_fill};
    const View view = take_options(play, options);
    shelf_take_game(play, file, options->room == NOT_GIVEN && !options->replay);
    play->runner->trace = trace;
    if (view.kind == CAMERA_CASTLE && file->game.profile) {
        flight_open(play, true);
        play->flight.goal = view;
    }
    report_settings(play);
    return play;
}

void play_free(Play *play) {
    menu_clear(&play->menu);
    shelf_put_away(play);
    viewer_clear(&play->viewer);
    settings_clear(&play->settings);
    g_clear_pointer(&play->sound, sound_close);
    g_free(play);
}

/* A known game's title and ending have nothing to go back to, and are rushed through. */
static void rewind_for(Play *play, double seconds) {
    const Game *game = play_game(play);
    if (game->profile && game->mode == GAME_ON_SCREEN) {
        runner_rewind(play->runner, screen_rewind_rate * seconds);
        return;
    }
    const double rate = fmin(first_rewind_rate * exp2(play->rewound_for / rewind_doubling_seconds),
                             fastest_rewind_rate);
    play->rewound_for += seconds;
    runner_rewind(play->runner, rate * seconds);
}

static void run_for(Play *play, double seconds) {
    const bool hurried = play_holds(play, ACTION_FAST_FORWARD);
    Runner *runner = play->runner;
    play->rewound_for = 0;
    if (runner_advance(runner, seconds * (hurried ? fast_forward : 1)) > 0 && play->sound &&
        !hurried) {
        sound_queue(play->sound, runner->samples);
    }
    if (play->was_watching && !runner->script) {
        play_open_page(play, PAGE_PAUSE);
        play_notify(play, "The replay is over. Resume to play on from here");
    }
    play->was_watching = runner->script != nullptr;
    if (play->settings.values[SETTING_HINT] && play_game(play)->has_scene && !runner->script) {
        g_autofree char *hint = pages_hint(play);
        play_set(play, SETTING_HINT, false);
        play_notify(play, "%s", hint);
    }
}

static double seconds_to_wait(const Play *play, bool paused) {
    const Viewer *viewer = &play->viewer;
    const bool in_3d = viewer_shows_room(&play->settings, play_game(play));
    const bool fading = viewer->notice && !(notices_seconds_to_fade(play) > 0);
    if (!play->hidden &&
        (fading || flight_is_moving(&play->flight) ||
         (in_3d && !play->flight.open && (!paused || director_is_busy(&viewer->director))))) {
        return 0;
    }
    const double wait =
        !paused
            ? (play->stirred ? 0 : fmin(runner_seconds_to_step(play->runner), longest_frame / 2))
        : viewer->notice && !play->hidden ? notices_seconds_to_fade(play)
                                          : resting_seconds;
    /* Pads send no events, and a held key repeats. */
    return fmin(wait, (play->pads.count > 0 || play->menu.repeats_in > 0 || play->menu.listening) &&
                              !play->hidden
                          ? pad_poll_seconds
                          : resting_seconds);
}

static bool is_waiting(const Play *play) {
    return menu_is_open(&play->menu) || play->flight.open;
}

double play_advance(Play *play, double now) {
    const double seconds = isnan(play->now) ? 0 : CLAMP(now - play->now, 0, longest_frame);
    play->now = now;
    play->runner->helm.now = now;
    play->needs_drawing |= flight_is_moving(&play->flight); /* its last frame is the finest */
    events_pass_time(play, seconds);
    const bool paused = play->hidden || is_waiting(play);
    const bool rewinding = !paused && play_holds(play, ACTION_REWIND);
    play->stirred = rewinding || play_holds(play, ACTION_FAST_FORWARD);
    if (rewinding) {
        rewind_for(play, seconds);
    } else if (!paused) {
        /* The time that was spent paused is not owed. */
        run_for(play, play->was_paused ? 0 : seconds);
    }
    if (play->sound) {
        sound_hold(play->sound, paused || rewinding);
    }
    play->was_paused = paused;
    shelf_keep_up(play, !rewinding && !is_waiting(play)); /* a replay may just have ended */
    const double wait = seconds_to_wait(play, paused);
    play->needs_drawing =
        !play->hidden && (play->needs_drawing || play->menu.changed || !paused || wait == 0);
    return wait;
}

static void save_screenshot(Play *play, int width, int height) {
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "filmation-%Y%m%d-%H%M%S-%f.png");
    g_autofree char *path = g_build_filename(pictures ? pictures : g_get_home_dir(), name, nullptr);
    g_autoptr(GError) error = nullptr;
    picture_save(path, width, height, &error);
    if (play_report(play, error)) {
        say("saved %s", path);
        play_notify(play, "Saved %s", path);
    }
}

void play_draw(Play *play, int width, int height) {
    play->needs_drawing = false;
    Overlay *overlay = picture_overlay(&play->viewer.picture);
    const bool inspecting = inspector_is_open(play);
    if (play->flight.open) {
        flight_draw(play, width, height);
    } else if (play->file->path) {
        viewer_draw(&play->viewer, play->runner, &play->settings, play->now, inspecting,
                    inspecting ? menu_view_undocked_width(overlay, width, height) : width, height);
    } else {
        glClearColor(0.09F, 0.09F, 0.14F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (play->screenshot_wanted) {
        play->screenshot_wanted = false;
        save_screenshot(play, width, height);
    }
    Overrides *overrides = play->viewer.picture.overrides;
    const char *complaint = overrides ? assets_folder_report(overrides) : nullptr;
    if (complaint) {
        play_notify(play, "%s", complaint);
    }
    menu_draw(&play->menu, overlay, width, height);
    notices_draw(play, overlay, width, height);
}

bool play_measures_frames(const Play *play) {
    const int *set = play->settings.values;
    return set[SETTING_QUALITY] == 0 && !menu_is_open(&play->menu) &&
           set[SETTING_LOOK] == LOOK_LIT && play_game(play)->has_scene && !play->flight.open;
}

void play_count_frame(Play *play, double seconds) {
    frame_meter_count(&play->meter, seconds);
    play_apply_settings(play);
}

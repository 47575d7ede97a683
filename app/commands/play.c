/* The window loop. It owns control, and lends time to the emulator from `idle`. */
#include "app/commands/commands.h"
#include "app/files/assets_folder.h"
#include "app/files/folders.h"
#include "app/files/output.h"
#include "app/opening.h"
#include "app/play/controls.h"
#include "app/play/frame_meter.h"
#include "app/play/sound.h"

#include <epoxy/gl.h>
#include <errno.h>
#include <signal.h>

static const double resting_period = 0.5; /* any event ends the wait sooner */

static volatile sig_atomic_t interrupted;

typedef struct {
    GLFWwindow *window;
    Runner *runner;
    Sound *sound; /* NULL when silent */
    Viewer viewer;
    Controls controls;
    FrameMeter meter;
    bool choose_quality;
    bool resting; /* since the last pass */
    double refresh_period;
    double clock;  /* when the last pass began */
    double played; /* the runner's time, which stands while the game is held */
    char *title;
} Play;

static void on_interrupt(G_GNUC_UNUSED int signal_number) {
    interrupted = 1;
}

static void update_title(Play *play) {
    const Game *game = play->runner->ticker.game;
    g_autofree char *title =
        game->has_scene
            ? g_strdup_printf("%s, room 0x%02X, %s camera - filmation", game->profile->title,
                              game->scene.room.id, camera_names[play->viewer.view.kind])
            : g_strdup_printf("%s - filmation",
                              game->profile ? game->profile->title : "ZX Spectrum");
    if (g_strcmp0(title, play->title) != 0) {
        glfwSetWindowTitle(play->window, title);
        g_free(play->title);
        play->title = g_steal_pointer(&title);
    }
}

static void save_screenshot(Viewer *viewer, int width, int height) {
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "filmation-%Y%m%d-%H%M%S-%f.png");
    g_autofree char *path = g_build_filename(pictures ? pictures : g_get_home_dir(), name, NULL);
    g_autoptr(GError) error = NULL;
    const bool saved = picture_save(path, width, height, &error);
    say(saved ? "saved %s" : "%s.", saved ? path : error->message);
    viewer_notify(viewer, saved ? "Saved %s" : "Could not save %s", name);
}

/* Times the drawing alone: a swap can wait for reasons that have nothing to do with us. */
static void judge_quality(Play *play, double began) {
    if (play->choose_quality && play->viewer.look == LOOK_LIT &&
        play->runner->ticker.game->has_scene) {
        glFinish();
        frame_meter_count(&play->meter, glfwGetTime() - began);
        play->viewer.quality = play->meter.high ? QUALITY_HIGH : QUALITY_FAST;
        play->choose_quality = !play->meter.settled;
    }
}

static void draw(Play *play) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(play->window, &width, &height);
    if (width == 0 || height == 0) {
        return;
    }
    const double began = glfwGetTime();
    viewer_draw(&play->viewer, play->runner, play->played, width, height);
    judge_quality(play, began);
    if (assets_folder_report(play->viewer.picture.overrides)) {
        viewer_notify(&play->viewer,
                      "One of your models or textures has a mistake. The terminal has it");
    }
    if (play->controls.screenshot_wanted) {
        play->controls.screenshot_wanted = false;
        save_screenshot(&play->viewer, width, height);
    }
    viewer_draw_messages(&play->viewer, play->runner->ticker.game, width, height);
    glfwSwapBuffers(play->window);
}

/* Runs what is due and draws it. Returns the time at which to do so again. */
static double idle(Play *play) {
    const double now = glfwGetTime();
    const bool hidden = glfwGetWindowAttrib(play->window, GLFW_ICONIFIED);
    play->played += play->resting ? 0 : now - play->clock;
    play->resting = play->viewer.held || hidden;
    play->clock = now;
    if (runner_advance(play->runner, play->played) > 0 && play->sound) {
        sound_queue(play->sound, play->runner->samples);
    }
    update_title(play);
    if (!hidden) {
        draw(play);
    }
    if (play->resting) {
        return now + resting_period;
    }
    if (!viewer_shows_room(&play->viewer, play->runner->ticker.game)) {
        return now + play->runner->step_ends - play->played;
    }
    /* Swapping normally waits for the display. Where it does not, this keeps the loop from racing.
     */
    return now + 0.8 * play->refresh_period;
}

static void run_window(Play *play) {
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    play->clock = glfwGetTime();
    while (!glfwWindowShouldClose(play->window) && !interrupted) {
        const double next = idle(play);
        const double wait = next - glfwGetTime();
        if (wait > 0) {
            glfwWaitEventsTimeout(wait);
        } else {
            glfwPollEvents();
        }
    }
}

static void play_in(GLFWwindow *window, Game *game, FILE *trace, Overrides *overrides,
                    const Options *options) {
    g_autofree char *own_keys = controls_help();
    Play play = {
        .window = window,
        .runner = runner_new(game, options->pace),
        .sound = sound_open(),
        .viewer = viewer_new(options, game->profile, own_keys),
        .choose_quality = options->quality == NOT_GIVEN,
        .refresh_period = window_refresh_period(),
    };
    play.viewer.quality = play.choose_quality ? QUALITY_FAST : play.viewer.quality;
    if (!play.sound) {
        say("there is no sound device, so the game is silent.");
    }
    play.runner->trace = trace;
    play.viewer.picture.overrides = overrides;
    play.controls = (Controls){.viewer = &play.viewer, .runner = play.runner};
    controls_attach(&play.controls, window);
    run_window(&play);

    g_free(play.title);
    viewer_clear(&play.viewer);
    g_clear_pointer(&play.sound, sound_close);
    runner_free(play.runner);
}

static bool play_traced(GLFWwindow *window, Game *game, Overrides *overrides,
                        const Options *options, GError **error) {
    FILE *trace = fopen(options->trace, "w");
    if (trace) {
        setvbuf(trace, NULL, _IOLBF, 0); /* so that it can be followed as the game goes */
        play_in(window, game, trace, overrides, options);
        const bool written = !ferror(trace);
        if (fclose(trace) == 0 && written) {
            return true;
        }
    }
    return output_failed(options->trace, g_strerror(errno), error);
}

bool command_play(const Options *options, GError **error) {
    g_autoptr(GameFile) file = open_game(options, error);
    if (!file || (options->room != NOT_GIVEN && !enter_room(file, options->room, error))) {
        return false;
    }
    g_autofree char *usual = own_assets_folder();
    const char *fallback = g_file_test(usual, G_FILE_TEST_EXISTS) ? usual : NULL;
    g_autoptr(Overrides) overrides =
        open_assets(options->assets ? options->assets : fallback, options->trace, error);
    GLFWwindow *window = overrides ? window_open(options->size[0], options->size[1], error) : NULL;
    if (!window) {
        return false;
    }
    bool played = true;
    if (options->trace) {
        played = play_traced(window, &file->game, overrides, options, error);
    } else {
        play_in(window, &file->game, NULL, overrides, options);
    }
    window_close(window);
    return played;
}

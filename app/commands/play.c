/* The window loop. It owns control, passes events on, and lends time to the game. */
#include "app/commands/commands.h"
#include "app/files/folders.h"
#include "app/files/output.h"
#include "app/opening.h"
#include "app/play/loop.h"
#include "app/play/shelf.h"
#include "app/play/window/devices.h"
#include "app/play/window/loading_view.h"

#include <errno.h>
#include <signal.h>

static volatile sig_atomic_t interrupted;

static void on_interrupt(int) {
    interrupted = 1;
}

static void update_title(GLFWwindow *window, const Play *play, char **shown) {
    const Game *game = play_game(play);
    g_autofree char *title =
        game->has_scene
            ? g_strdup_printf("%s, room 0x%02X, %s camera - filmation", game->profile->title,
                              game->scene.room.id, camera_names[play->viewer.director.view.kind])
            : g_strdup_printf("%s - filmation", game->profile      ? game->profile->title
                                                : play->file->path ? "ZX Spectrum"
                                                                   : "Games");
    if (g_strcmp0(title, *shown) != 0) {
        glfwSetWindowTitle(window, title);
        g_free(*shown);
        *shown = g_steal_pointer(&title);
    }
}

static void draw(GLFWwindow *window, Play *play) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    if (width == 0 || height == 0) {
        return;
    }
    const double began = glfwGetTime();
    play_draw(play, width, height);
    /* The drawing alone is timed: a swap can wait for reasons that have nothing to do with us. */
    if (play_measures_frames(play)) {
        glFinish();
        play_count_frame(play, glfwGetTime() - began);
    }
    glfwSwapBuffers(window);
}

static void run_window(GLFWwindow *window, Play *play) {
    /* Swapping normally waits for the display. Where it does not, this keeps the loop from racing.
     */
    const double shortest_frame = 0.8 * window_refresh_period();
    g_autofree char *title = nullptr;
    Devices devices = {.play = play};
    devices_attach(&devices, window);
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    signal(SIGHUP, on_interrupt);
    while (!glfwWindowShouldClose(window) && !interrupted && !play->quitting) {
        const double now = glfwGetTime();
        devices_poll(&devices, window);
        const double wait = play_advance(play, now);
        window_set_full_screen(window, play->settings.values[SETTING_FULL_SCREEN]);
        update_title(window, play, &title);
        if (play->needs_drawing) {
            draw(window, play);
        }
        const double left = now + (wait > 0 ? wait : shortest_frame) - glfwGetTime();
        if (left > 0) {
            glfwWaitEventsTimeout(left);
        } else {
            glfwPollEvents();
        }
    }
}

static void play_in(LoadingView *view, GameFile *file, const Replay *replay, FILE *trace,
                    Overrides *overrides, const Options *options) {
    g_autoptr(Play) play = play_new(file, options, overrides, trace, sound_open());
    play->load_watcher = loading_view_watcher(view);
    if (!play->sound) {
        say("there is no sound device, so the game is silent.");
    }
    if (replay) {
        shelf_watch(play, replay);
    }
    run_window(view->window, play);
}

/* With no GAME, it is a machine with nothing in it, and the menu offers the games; or Broomhold,
 * if there is no other. */
static GameFile *open_first(const Options *options, LoadingView *view, Replay **replay,
                            GError **error) {
    const bool named = options->game || options->room != NOT_GIVEN;
    if (named && options->replay) {
        fail_usage(error, "a replay holds its own game, so give no GAME or --room with it");
        return nullptr;
    }
    const LoadWatcher watcher = loading_view_watcher(view);
    const bool opens = named || (!options->replay && !game_file_user_has_any(options->rom));
    g_autoptr(GameFile) file =
        opens ? open_game(options, &watcher, error) : open_empty(options, error);
    if (file && options->replay) {
        *replay = replay_read(options->replay, &file->game.spectrum, error);
        return *replay ? game_file_holding(&(*replay)->start, options->replay, file->rom_path)
                       : nullptr;
    }
    return file && (options->room == NOT_GIVEN || enter_room(file, options->room, error))
               ? g_steal_pointer(&file)
               : nullptr;
}

static bool open_and_play(const Options *options, LoadingView *view, GError **error) {
    g_autoptr(Replay) replay = nullptr;
    g_autoptr(GameFile) file = open_first(options, view, &replay, error);
    g_autoptr(Overrides) overrides =
        file ? open_assets(options->assets, options->trace, error) : nullptr;
    if (overrides && !view->window) {
        view->window = window_open(view->size[0], view->size[1], error);
    }
    if (!overrides || !view->window) {
        return false;
    }
    FILE *trace = options->trace ? fopen(options->trace, "w") : nullptr;
    bool traced = trace || !options->trace;
    if (traced) {
        if (trace) {
            setvbuf(trace, nullptr, _IOLBF, 0); /* so that it can be followed as the game goes */
        }
        play_in(view, g_steal_pointer(&file), replay, trace, overrides, options);
        traced = !trace || (ferror(trace) | fclose(trace)) == 0;
    }
    return traced || output_failed(options->trace, g_strerror(errno), error);
}

bool command_play(const Options *options, GError **error) {
    g_autofree char *path = settings_path();
    g_auto(Settings) settings = settings_load(path);
    g_autofree char *usual_assets = own_assets_folder();
    char *const *files = settings.files;
    Options chosen = *options;
    chosen.game = chosen.game || chosen.replay ? chosen.game : files[SETTING_FILE_GAME];
    chosen.rom = chosen.rom ? chosen.rom : files[SETTING_FILE_ROM];
    chosen.assets = chosen.assets ? chosen.assets : files[SETTING_FILE_ASSETS];
    if (!chosen.assets && g_file_test(usual_assets, G_FILE_TEST_EXISTS)) {
        chosen.assets = usual_assets;
    }
    LoadingView view = {.size = {chosen.size[0], chosen.size[1]}};
    const bool played = open_and_play(&chosen, &view, error);
    g_clear_pointer(&view.window, window_close);
    return played;
}

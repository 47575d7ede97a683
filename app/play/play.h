/* All of `play` but its window: the game, the settings, the saves and the menu. It is told of each
 * event and of the time, so tests can be its devices and its clock. It needs an OpenGL context. */
#pragma once

#include "app/options.h"
#include "app/play/flight.h"
#include "app/play/frame_meter.h"
#include "app/play/input/pads.h"
#include "app/play/keeping/saves.h"
#include "app/play/menu/menu.h"
#include "app/play/sound.h"
#include "app/play/viewer.h"

/* Where a control went when it was pressed, and so where its release must go. */
typedef struct {
    enum { ROUTE_NONE, ROUTE_ACTION, ROUTE_SPECTRUM, ROUTE_START, ROUTE_FLIGHT } kind;
    int what; /* an Action or a Key */
} Route;

struct Play {
    Settings settings;
    GameFile *file; /* has no path until a game has been chosen */
    Runner *runner;
    Saves *saves;
    Sound *sound; /* nullptr when silent */
    Viewer viewer;
    Menu menu;
    Flight flight;
    FrameMeter meter;
    KeyNamer key_namer;
    LoadWatcher load_watcher; /* its function may be nullptr */

    Pads pads;
    Route routes[CONTROL_COUNT];
    vec2s pointer;
    bool pad_in_use; /* the last press was the pad's, so hints name its buttons */
    bool hidden, stirred, quitting, screenshot_wanted;
    bool needs_drawing; /* while nothing moves by itself */

    double now, rewound_for;
    int saved_room;  /* of the last automatic save; -1 at the start of a game */
    bool continuing; /* the automatic save is of the game that is being played */
    bool was_watching, was_paused;
};

/* Takes the file and the sound, which may be nullptr. `trace` and `overrides` stay the caller's. */
Play *play_new(GameFile *file, const Options *options, Overrides *overrides, FILE *trace,
               Sound *sound);

/* Saves the game. */
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* Runs what has fallen due by `now`, in seconds. Gives how long it is until there is next anything
 * to do or to draw if no event comes; 0 for as soon as the display allows. */
double play_advance(Play *play, double now);

void play_draw(Play *play, int width, int height);

/* Tells how long that took, once it is finished. Only while play_measures_frames. */
bool play_measures_frames(const Play *play);
void play_count_frame(Play *play, double seconds);

/* Passes the settings on to the runner, the viewer and the sound. */
void play_apply_settings(Play *play);

/* Changes a setting, and saves it. */
void play_set(Play *play, SettingId id, int value);

/* Shows a line for a few seconds. */
void play_notify(Play *play, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows an error and says it, if there is one. Gives whether there was none. */
bool play_report(Play *play, const GError *error);

static inline Game *play_game(const Play *play) {
    return &play->file->game;
}

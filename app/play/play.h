/* The state of `play`, apart from its window: the game, the settings, the saves and the menu.
 * loop.h runs it. */
#pragma once

#include "app/options.h"
#include "app/play/flight.h"
#include "app/play/frame_meter.h"
#include "app/play/input/pads.h"
#include "app/play/keeping/saves.h"
#include "app/play/menu.h"
#include "app/play/sound.h"
#include "app/play/viewer.h"

/* Of the menu; pages/ says what is on each. */
typedef enum {
    PAGE_PAUSE,
    PAGE_PICTURE,
    PAGE_PLAY,
    PAGE_ASSISTS,
    PAGE_INSPECTOR,
    PAGE_HELP,
    PAGE_BINDINGS,
    PAGE_GAMES,
    PAGE_CONTINUE,
    PAGE_SAVE,
    PAGE_LOAD,
    PAGE_REPLAYS,
} Page;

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

/* Passes the settings on to the runner, the viewer and the sound. */
void play_apply_settings(Play *play);

/* Changes a setting, and saves it. */
void play_set(Play *play, SettingId id, int value);

/* Shows a line for a few seconds. */
void play_notify(Play *play, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows an error and says it, if there is one. Gives whether there was none. */
bool play_report(Play *play, const GError *error);

bool play_holds(const Play *play, Action action);

/* Lets go of everything that is held. */
void play_release_all(Play *play);

/* On top of any that is open. The game pauses, and all that is held is let go. */
void play_open_page(Play *play, Page page);

static inline Game *play_game(const Play *play) {
    return &play->file->game;
}

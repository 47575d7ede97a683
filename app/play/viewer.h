/* What the window shows of a running game, and the user's choices about it. */
#pragma once

#include "app/options.h"
#include "app/picture.h"
#include "app/play/runner.h"

typedef struct {
    Picture picture;
    View view;
    Look look;
    Quality quality;
    bool hud;
    bool held;        /* the game is stopped, and the list of keys is up */
    char *keys_sheet; /* that list */
    char *notice;
    double notice_ends;
    double last_drawn;
    bool been_in_room; /* the first gets a hint */
} Viewer;

/* `own_keys` lists the program's keys, as lines of "keys\twhat they do". */
Viewer viewer_new(const Options *options, const Profile *profile, const char *own_keys);
void viewer_clear(Viewer *viewer);

/* Shows a line for a few seconds. */
void viewer_notify(Viewer *viewer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether the picture is the 3D one, which moves between steps. */
bool viewer_shows_room(const Viewer *viewer, const Game *game);

/* `now` is the runner's time. */
void viewer_draw(Viewer *viewer, Runner *runner, double now, int width, int height);

/* Draws the notices and the list of keys on top. */
void viewer_draw_messages(Viewer *viewer, const Game *game, int width, int height);

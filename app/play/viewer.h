/* What the window shows of a running game. */
#pragma once

#include "app/picture.h"
#include "app/play/keeping/settings.h"
#include "app/play/runner.h"
#include "render3d/director.h"
#include "render3d/gl/objects.h"

/* Ready when zeroed, but for its director's view. */
typedef struct {
    Picture picture;
    Director director;
    Quality quality;
    int coarseness; /* as a Frame's */
    Target thumbnail;
    int inspected_slot;
    vec2s room_size; /* of the last picture of a room, in pixels */
    char *notice;
    double notice_ends;
} Viewer;

void viewer_clear(Viewer *viewer);

/* Whether the picture is the 3D one, which moves between steps. */
bool viewer_shows_room(const Settings *settings, const Game *game);

/* `now` is real time, which goes on while the game is paused. */
void viewer_draw(Viewer *viewer, Runner *runner, const Settings *settings, double now,
                 bool inspecting, int width, int height);

/* A picture for a save. The caller frees it. */
uint8_t *viewer_thumbnail(Viewer *viewer, Runner *runner);

/* Flying over the castle while the game waits: the map of the rooms that he has been in, or all of
 * them. */
#pragma once

#include "render3d/camera.h"

typedef struct Play Play;

/* Ready when zeroed. */
typedef struct {
    bool open, whole;
    bool fitted;      /* that waits for the first frame, which has the window's shape */
    View goal, shown; /* the second follows the first */
    uint8_t rooms[VISITED_BYTES];
    MapLayout layout;
    int towards; /* his room, until the user flies elsewhere; then -1 */
} Flight;

void flight_open(Play *play, bool whole);

/* `push` is right and up on the screen, of length 1 at most. */
void flight_pass_time(Flight *flight, vec2s push, double seconds);

/* Whether it will look different in the next frame. */
bool flight_is_moving(const Flight *flight);

/* Zooming in closes on a room, and not on the space between two. */
void flight_zoom(Flight *flight, float factor);

/* Over the whole castle, the id of the room that is in the middle of the view. Otherwise -1. */
int flight_room_below(const Flight *flight);

void flight_draw(Play *play, int width, int height);

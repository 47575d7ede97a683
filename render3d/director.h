/* Moves the camera over time. A change of view glides; so does going through a door, since the two
 * rooms stand side by side. Any other change of scene fades in. No GL. */
#pragma once

#include "render3d/frame.h"

/* Ready when zeroed, but for its view. Times are the caller's, in seconds. */
typedef struct {
    View view;
    Shot shown, from;
    Room room;    /* that was last shown */
    vec3s player; /* where he was in it */
    bool has_shown;
    bool change_due; /* the view has been changed */
    double last_time, glide_ends, fade_ends;
    float stoop; /* degrees that the first-person view looks down to watch a landing */
} Director;

/* Call on changing the view by a step. A drag needs none. */
void director_glide(Director *director);

/* Call when the next scene does not follow from the last, as after a load. */
void director_cut(Director *director);

/* Sets the frame's view and shot, which last until the next call. Gives how far to darken the
 * picture, from 0 to 1. With calm aids, a fade stands in for each glide. */
float director_frame(Director *director, Frame *frame, double now);

/* Whether it will look different in the next frame, even if nothing else moves. */
bool director_is_busy(const Director *director);

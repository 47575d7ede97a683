/* From pushes on the screen to the keys of the game's next step. A push is turned into a heading
 * when it begins, and keeps that for as long as it is held, whatever the camera does. */
#pragma once

#include "app/play/input/bindings.h"
#include "app/play/input/keyboard.h"
#include "hook/steering.h"
#include "render3d/camera.h"

typedef struct {
    bool held;
    int heading; /* as Held's; NO_HEADING for one that only turns him */
    int turn;
    double since;
    unsigned order;
} Push;

enum { STICK_PUSH = 4, PUSHES };

/* Ready when zeroed. */
typedef struct {
    /* The caller keeps these up to date. */
    View view;
    double now;
    bool up_is_left;   /* from a diagonal view, Up is up-left and not up-right */
    Keyboard keyboard; /* the keys that are passed through */
    bool starting;     /* set it to have the start key pressed until a game starts */

    Steering steering;
    Push pushes[PUSHES];
    unsigned push_count;
    bool jump_held;
    View stick_view;   /* as it was when the stick's heading was chosen */
    float stick_angle; /* and where the stick was then */
    bool stick_steers; /* it was first pushed under a following camera */
} Helm;

/* For ACTION_UP to ACTION_USE. */
void helm_act(Helm *helm, const Game *game, Action action, bool pressed);

/* `down` is the stick as a d-pad, which is how it steers under a following camera. */
void helm_stick(Helm *helm, const Game *game, vec2s stick, const bool down[4]);

/* Lets go of everything, and forgets any taps. */
void helm_release(Helm *helm);

/* Call once before each step. */
KeySet helm_keys(Helm *helm, const Game *game);

/* Makes the player go where he is pushed, by pressing the game's own turn, walk, jump, pick-up and
 * fire keys. A tap is kept for a few ticks, until the game can take it, and then counts once. */
#pragma once

#include "hook/game.h"

/* In place of a Compass: no way at all, and the way that he faces or is turning to. */
enum { NO_HEADING = -1, HEADING_AHEAD = COMPASS_POINTS };

/* What is being held down now. */
typedef struct {
    int heading;
    bool firmly; /* for longer than a tap. Until then, a new heading only turns him */
    bool jump;
} Held;

/* A tap of a key that the game wants let go before it takes the next. */
typedef struct {
    int ticks; /* left to it */
    bool down;
} LatchedTap;

/* Ready when zeroed. */
typedef struct {
    Compass goal;
    int goal_ticks, step_ticks, jump_ticks; /* left to each tap */
    bool walking, rising;
    LatchedTap use, fire;
} Steering;

/* Turns him that way, or takes a step if he faces it already. */
void steering_tap_heading(Steering *steering, const Game *game, int heading);

/* Anticlockwise, on from any turn that is still to be made. */
void steering_tap_turn(Steering *steering, const Game *game, int quarters);
void steering_tap_jump(Steering *steering);
void steering_tap_use(Steering *steering);

/* Does nothing unless the game's profile `fires`. */
void steering_tap_fire(Steering *steering);

/* The keys for the next tick. Call once for each, in a room. */
KeySet steering_keys(Steering *steering, const Game *game, Held held);

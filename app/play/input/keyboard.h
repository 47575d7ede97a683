/* The user's keyboard as the Spectrum's. A tap is held until the program has had a chance to see
 * it, however short it was. */
#pragma once

#include "hook/game.h"

/* Ready when zeroed. */
typedef struct {
    uint8_t down[KEY_COUNT];       /* how many of the user's keys hold each */
    uint8_t steps_left[KEY_COUNT]; /* until a tap ends */
} Keyboard;

/* The Spectrum's key or joystick switch in the place of one of GLFW's keys, or KEY_COUNT. */
Key keyboard_key_for(int glfw_key);

void keyboard_event(Keyboard *keyboard, const Game *game, Key key, bool pressed);

/* The keys for the game's next step. In a room, the joystick works under any control method. */
KeySet keyboard_keys(const Keyboard *keyboard, const Game *game);

/* Call after each step, saying whether the program read the keyboard in it. */
void keyboard_stepped(Keyboard *keyboard, bool was_read);

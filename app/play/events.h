/* Sends each key, button and movement where it belongs: to the menu, to the Spectrum's keyboard, to
 * the helm or to one of the program's own actions. */
#pragma once

#include "app/play/play.h"

void events_control(Play *play, int control, bool pressed);

/* Call at each frame, with every joystick that is there. */
void events_pads(Play *play, const PadReport *reports, int count);

/* In pixels. `drag` is how far it has moved with a button held, in window heights. */
void events_pointer(Play *play, vec2s place, vec2s drag);
void events_click(Play *play, vec2s place, bool primary);
void events_wheel(Play *play, float notches);

/* For a loss of focus: pauses the game and lets go of every key. */
void events_pause(Play *play);

/* For what goes on while it is held: the sticks, and a way through a menu. */
void events_pass_time(Play *play, double seconds);

/* `play` with a made-up clock and made-up devices, in a scratch folder. */
#pragma once

#include "app/play/events.h"
#include "app/play/loop.h"
#include "app/play/shelf.h"
#include "tests/support/command.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

enum { RIG_WIDTH = 480, RIG_HEIGHT = 270 };

extern Play *play;
extern double rig_now, rig_refresh_rate;
extern PadReport rig_pad; /* it is plugged in while is_gamepad is set */

/* For a suite's .init and .fini. */
void rig_open();
void rig_close();

/* Ends any earlier run, as a user would, and starts one on that file. */
void rig_start(const char *path);

/* The same, on Knight Lore's title. */
void rig_start_at_title();

/* The same, with the player standing in that room, facing as he came in. */
void rig_start_in(uint8_t room);

/* Runs frames. They are not drawn. */
void rig_wait(double seconds);

/* Runs frames until the condition holds, and asserts that it does within that long. */
#define RIG_AWAIT(condition, seconds)                                                              \
    for (double until = rig_now + (seconds); !(condition); rig_wait(0))                            \
    cr_assert_lt(rig_now, until, "it never came about that %s", #condition)

void rig_tap(int control);
void rig_hold(int control, double seconds);

/* Through the pad's own report. */
void rig_press_button(int control);

/* Opens the pause menu if none is open, goes down to the item of that label and chooses it. */
void rig_choose(const char *label);

/* Draws a frame. With $FILMATION_SHOTS set, it is also saved there. The caller frees it. */
uint8_t *rig_shot(const char *name);

uint8_t *rig_memory();
uint32_t rig_ram_sum();
const Scene *rig_scene();
const SceneObject *rig_player();

/* Moves the player, by writing memory. */
void rig_put_player(int x, int y, int z);

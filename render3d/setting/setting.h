/* Sets the stage for a frame: its camera, its light and all of its props. */
#pragma once

#include "render3d/frame.h"
#include "render3d/setting/shell.h"

/* What is kept from frame to frame. Ready when zeroed. */
typedef struct {
    Shell own, beyond[COMPASS_POINTS];
} Setting;

void setting_clear(Setting *setting);

/* Takes away the props, and sets the light and the look. */
void setting_begin(Stage *stage, const Frame *frame);

void setting_for_room(Setting *setting, Stage *stage, const Frame *frame);

/* Adds a room as it stands, about the origin, to a stage that has no props. Those of its floor and
 * walls last until the shell is next used. room_plan_height gives a wall's height. */
void setting_add_still_room(Shell *shell, Stage *stage, const Room *room,
                            const float wall_heights[COMPASS_POINTS]);

void setting_for_specimen(Stage *stage, const Frame *frame, const Specimen *specimen);

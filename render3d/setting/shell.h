/* Puts a room's floor and walls on the stage, and remakes their meshes when they change. */
#pragma once

#include "render3d/room/masonry.h"
#include "render3d/stage/stage.h"

/* Ready when zeroed. */
typedef struct {
    RoomPlan plan; /* that the meshes were made for */
    Stretch stretches[COMPASS_POINTS][MOST_STRETCHES];
    LoadedModel floor, footing, walls[COMPASS_POINTS];
    RoomPlan paved_plan;
    LoadedModel paving;
} Shell;

void shell_clear(Shell *shell);

/* What is ours: the floor, the masonry and the scenery. A wall of height 0 is left out. */
void shell_add(Shell *shell, Stage *stage, const RoomPlan *plan, const Room *room,
               const float heights[COMPASS_POINTS]);

/* In place of those, masonry_paving. The centre and the reach must follow from the plan. */
void shell_add_paving(Shell *shell, Stage *stage, const RoomPlan *plan, uint8_t ink, vec3s centre,
                      float reach);

/* What is the game's: its patches of wall, in relief. */
void shell_add_patches(Stage *stage, const RoomPlan *plan, const Room *room,
                       const float heights[COMPASS_POINTS]);

#include "render3d/room/stretches.h"

#include <glib.h>
#include <stdlib.h>

static const float under_ledge = 1;

static int opening_steps(const RoomPlan *plan, Compass side) {
    const OpeningStep *opening = room_plan_style(plan, side)->opening;
    int steps = 0;
    while (plan->walls[side].has_door && steps < OPENING_STEPS && opening[steps].half_width > 0) {
        steps++;
    }
    return steps;
}

static Stretch stretch_between(const RoomPlan *plan, Compass side, float from, float to,
                               float height) {
    const WallPlan *wall = &plan->walls[side];
    const float off_centre = fabsf((from + to) / 2 - wall->door_centre);
    Stretch stretch = {from, to,
                       .top = fminf(height, room_plan_masonry_top(plan, side, (from + to) / 2))};
    const OpeningStep *opening = room_plan_style(plan, side)->opening;
    for (int i = 0; i < opening_steps(plan, side); i++) {
        if (off_centre < opening[i].half_width) {
            stretch.sill = fmaxf(wall->door_sill - under_ledge, 0);
            stretch.lintel = wall->door_sill + opening[i].height * HEIGHT_SCALE;
        }
    }
    return stretch;
}

static int lowest_first(const void *left, const void *right) {
    return (*(const float *)left > *(const float *)right) -
           (*(const float *)left < *(const float *)right);
}

/* The places where a wall changes, in order, with its ends. */
static int find_breaks(const RoomPlan *plan, Compass side, float breaks[MOST_STRETCHES]) {
    const WallPlan *wall = &plan->walls[side];
    const OpeningStep *opening = room_plan_style(plan, side)->opening;
    int count = 2;
    room_plan_span(plan, side, breaks);
    for (int bay = 1 - WALL_BAYS / 2; bay < WALL_BAYS / 2; bay++) {
        const float along = (float)(bay * BAY_WIDTH);
        const float off_door = fabsf(along - wall->door_centre);
        if (along > breaks[0] + 6 && along < breaks[1] - 6 &&
            !(wall->has_door && off_door < opening[0].half_width + 4)) {
            breaks[count++] = along;
        }
    }
    for (int i = 0; i < 2 * opening_steps(plan, side); i++) {
        const float reach = opening[i / 2].half_width;
        breaks[count++] =
            glm_clamp(wall->door_centre + (i % 2 ? reach : -reach), breaks[0], breaks[1]);
    }
    qsort(breaks, (size_t)count, sizeof *breaks, lowest_first);
    return count;
}

static int add_corner(const RoomPlan *plan, Compass side, const float heights[COMPASS_POINTS],
                      int end, Stretch *stretch) {
    const Compass other = side % 2 ? (end ? EAST : WEST) : (end ? NORTH : SOUTH);
    float span[2];
    room_plan_span(plan, side, span);
    const float own = fminf(heights[side], room_plan_masonry_top(plan, side, span[end]));
    const float across = plan->walls[side].face * (side == EAST || side == NORTH ? 1.0F : -1.0F);
    const float others = fminf(heights[other], room_plan_masonry_top(plan, other, across));
    const float from = end ? span[1] : span[0] - WALL_THICKNESS;
    const bool owned = own > others || (own == others && side % 2);
    *stretch =
        owned ? (Stretch){from, from + WALL_THICKNESS, .top = own, .corner = true} : (Stretch){};
    return owned;
}

int stretches_of(const RoomPlan *plan, Compass side, const float heights[COMPASS_POINTS],
                 Stretch stretches[MOST_STRETCHES]) {
    if (heights[side] == 0) {
        return 0;
    }
    float breaks[MOST_STRETCHES];
    const int break_count = find_breaks(plan, side, breaks);
    int count = add_corner(plan, side, heights, 0, stretches);
    for (int i = 0; i + 1 < break_count; i++) {
        stretches[count++] = stretch_between(plan, side, breaks[i], breaks[i + 1], heights[side]);
    }
    return count + add_corner(plan, side, heights, 1, &stretches[count]);
}

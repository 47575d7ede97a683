#include "hook/games/graphics.h"

// clang-format off
#define ROBOT(from, to, other) FIGURE(from, to, other, "robot", "robot"), .form = "robot"
#define BLOCK(from, to, its_kind) THING(from, to, its_kind, "ship-block")
#define VALVE(index, name)                                                                         \
    {THING(96 + (index), 96 + (index), name "-valve", name "-valve"), .aura = "charm-glow", .behaviour = PUSHABLE}, \
    {THING(100 + (index), 100 + (index), "fitted-" name "-valve", name "-valve")},                 \
    {THING(104 + (index), 104 + (index), "wanted-" name "-valve", name "-valve"), .aura = "hologram"}, \
    {THING(112 + (index), 112 + (index), name "-socket", "socket")}

const GraphicRun alien_8_graphics[] = {
    {RUN(2, 2, "doorway", "hatch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(3, 3, "doorway", "far-hatch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(13, 15, "bulkhead", nullptr), .role = ROLE_WALL},

    /* The original draws all these blocks alike. */
    {BLOCK(30, 30, "block")},
    {BLOCK(31, 31, "lift"), .trap = true, .behaviour = MOVING},
    {BLOCK(47, 47, "waiting-lift"), .trap = true, .behaviour = MOVING},
    {BLOCK(44, 44, "sinking-block"), .trap = true, .behaviour = SINKING},
    {BLOCK(45, 45, "crumbling-block"), .trap = true, .behaviour = CRUMBLING},
    {BLOCK(66, 67, "sliding-block"), .trap = true, .behaviour = MOVING},
    {BLOCK(68, 71, "conveyor"), .trap = true},
    {BLOCK(128, 128, "stop-pad")},
    {THING(28, 28, "loose-block", "frustum"), .behaviour = PUSHABLE},
    {THING(29, 29, "loose-block", "hopper"), .behaviour = PUSHABLE},
    {RUN(122, 122, "arrow-pad", "arrow-block"), AWAY},
    {THING(123, 123, "arrow-pad", "arrow-block")},
    {THING(74, 74, "cryonaut", "cryonaut")},

    {THING(46, 46, "broken-shell", "broken-shell"), .behaviour = DEADLY},
    {THING(72, 72, "pyramid", "pyramid"), .behaviour = DEADLY},
    {THING(73, 73, "hanging-shell", "hanging-shell"), .behaviour = DEADLY | MOVING},
    {THING(75, 75, "tubes", "tubes"), .behaviour = DEADLY | PUSHABLE},
    {THING(129, 129, "spiked-dome", "spiked-dome"), .behaviour = DEADLY},
    {THING(130, 130, "leaping-mine", "mine"), .behaviour = DEADLY | MOVING},

    {ROBOT(16, 19, 20), .action = "walk", AWAY},
    {ROBOT(20, 23, 16), .action = "walk", TOWARDS},
    /* Half way through a turn. A profile's facing rule rests on these. */
    {ROBOT(24, 24, 0), .diagonal = true, .facing = {NORTH, NORTH}},
    {ROBOT(25, 25, 0), .diagonal = true, .facing = {SOUTH, SOUTH}},
    {ROBOT(26, 27, 0), .diagonal = true, .facing = {EAST, WEST}},
    {PART(32, 35, 36, "robot-head")},
    {PART(36, 39, 32, "robot-head")},
    {PART(40, 43, 0, "robot-head")},

    {FIGURE(86, 86, 87, "patroller", "mouse-droid"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(87, 87, 86, "patroller", "mouse-droid"), TOWARDS, .behaviour = DEADLY | MOVING},
    {FIGURE(94, 94, 95, "wanderer", "mouse-droid"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(95, 95, 94, "wanderer", "mouse-droid"), TOWARDS, .behaviour = DEADLY | MOVING},
    {PART(11, 11, 0, "skirt"), .behaviour = MOVING},
    {FIGURE(116, 117, 118, "clockwork-mouse", "clockwork-mouse"), .action = "scurry", AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(118, 119, 116, "clockwork-mouse", "clockwork-mouse"), .action = "scurry", TOWARDS, .behaviour = DEADLY | MOVING},
    {THING(120, 121, "chasing-globe", "seeker"), .action = "pulse", .behaviour = DEADLY | MOVING},
    {THING(124, 127, "drone", "drone"), .action = "blink", .behaviour = MOVING},

    VALVE(0, "cylinder"),
    VALVE(1, "cube"),
    VALVE(2, "pyramid"),
    VALVE(3, "dome"),
    {THING(12, 12, "extra-life", "spare-robot")},

    {THING(48, 55, "death-sparkle", "sparkle"), .action = "fade", .event = DEATH},
    {THING(56, 63, "arrival-sparkle", "sparkle"), .action = "gather"},
    {THING(64, 65, "sparkle", "sparkle")},
    {THING(76, 79, "chasing-sparkle", "plasma"), .behaviour = MOVING},
    {THING(108, 111, "socket-sparkle", "hologram")},
    {},
};
// clang-format on

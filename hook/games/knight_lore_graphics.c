#include "hook/games/graphics.h"

#define PLAYER(from, other, name)                                                                  \
    FIGURE(from, (from) + 5, other, name, name), .action = "walk", .form = (name)

// clang-format off
#define UPPER_BODY(from, other, name)                                                              \
    {PART(from, (from) + 5, other, name)},                                                         \
    {PART((from) + 6, (from) + 6, (other) + 6, name), .gesture = "glance-left"},                   \
    {PART((from) + 7, (from) + 7, (other) + 7, name), .gesture = "glance-right"}

#define CHARM(index, name)                                                                         \
    {THING(96 + (index), 96 + (index), name, name), .aura = "charm-glow", .behaviour = PUSHABLE},  \
    {THING(104 + (index), 104 + (index), "delivered-" name, name), .aura = "sparkle"},             \
    {THING(168 + (index), 168 + (index), "wanted-" name, name), .aura = "cloud"}

const GraphicRun knight_lore_graphics[] = {
    {RUN(2, 2, "arch", "arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(3, 3, "arch", "far-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(4, 4, "forest-arch", "forest-arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(5, 5, "forest-arch", "far-forest-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(10, 15, "wall", nullptr), .role = ROLE_WALL},
    {RUN(128, 130, "forest-wall", nullptr), .role = ROLE_WALL},

    /* The original draws all these blocks alike, so that its traps do not show. */
    {THING(7, 7, "block", "block")},
    {THING(54, 55, "sliding-block", "block"), .trap = true, .behaviour = MOVING},
    {THING(62, 62, "loose-block", "block"), .trap = true},
    {THING(91, 91, "sinking-block", "block"), .trap = true, .behaviour = SINKING},
    {THING(143, 143, "crumbling-block", "block"), .trap = true, .behaviour = CRUMBLING},
    {THING(6, 6, "boulder", "boulder")},
    {THING(84, 84, "table", "table"), .behaviour = PUSHABLE},
    {RUN(85, 85, "chest", "chest"), .facing = {SOUTH, EAST}, .behaviour = PUSHABLE},
    {THING(141, 141, "cauldron", "cauldron")},
    {PART(142, 142, 0, "brew")},

    {THING(8, 9, "portcullis", "portcullis"), .behaviour = DEADLY | MOVING, .gate = true},
    {THING(22, 22, "gargoyle", "gargoyle"), .behaviour = DEADLY},
    {THING(23, 23, "spikes", "spikes"), .behaviour = DEADLY},
    {THING(63, 63, "spiked-ball", "spiked-ball"), .behaviour = DEADLY | MOVING},
    {THING(86, 87, "fire", "fire"), .action = "flicker", .behaviour = DEADLY | MOVING},
    {THING(176, 177, "fire", "fire"), .action = "flicker", .behaviour = DEADLY},
    {THING(180, 181, "fire", "fire"), .action = "flicker", .behaviour = DEADLY | MOVING},
    {THING(178, 179, "ball", "ball"), .action = "bounce", .behaviour = DEADLY | MOVING},
    {THING(182, 183, "roaming-ball", "ball"), .action = "bounce", .behaviour = DEADLY | MOVING},
    {RUN(80, 81, "ghost", "ghost"), .action = "drift", .reverse = 82, .facing = {SOUTH, EAST}, .behaviour = DEADLY | MOVING},
    {RUN(82, 83, "ghost", "ghost"), .action = "drift", .reverse = 80, .facing = {NORTH, WEST}, .behaviour = DEADLY | MOVING},

    {PLAYER(16, 24, "man"), AWAY},
    {PLAYER(24, 16, "man"), TOWARDS},
    {PLAYER(48, 56, "wolf"), AWAY},
    {PLAYER(56, 48, "wolf"), TOWARDS},
    UPPER_BODY(32, 40, "man-upper-body"),
    UPPER_BODY(40, 32, "man-upper-body"),
    UPPER_BODY(64, 72, "wolf-upper-body"),
    UPPER_BODY(72, 64, "wolf-upper-body"),
    {THING(92, 93, "transformation", "man"), .action = "writhe", .aura = "moon-magic", .event = TRANSFORMATION},
    {THING(94, 95, "transformation", "wolf"), .action = "writhe", .aura = "moon-magic", .event = TRANSFORMATION},

    {FIGURE(30, 30, 31, "guard", "guard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(31, 31, 30, "guard", "guard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {FIGURE(150, 150, 151, "guard", "tall-guard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(151, 151, 150, "guard", "tall-guard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {FIGURE(158, 158, 159, "wizard", "wizard"), AWAY, .behaviour = DEADLY | MOVING},
    {FIGURE(159, 159, 158, "wizard", "wizard"), TOWARDS, .behaviour = DEADLY | MOVING},
    {PART(144, 149, 152, "legs"), .action = "walk", .behaviour = MOVING},
    {PART(152, 157, 144, "legs"), .action = "walk", .behaviour = MOVING},

    CHARM(0, "gem"),
    CHARM(1, "poison"),
    CHARM(2, "boot"),
    CHARM(3, "chalice"),
    CHARM(4, "cup"),
    CHARM(5, "bottle"),
    CHARM(6, "crystal-ball"),
    {THING(103, 103, "extra-life", "extra-life"), .aura = "charm-glow"},
    {THING(175, 175, "wanted-extra-life", "extra-life"), .aura = "cloud"},

    {THING(112, 119, "death-sparkle", "sparkle"), .action = "fade", .event = DEATH},
    {THING(120, 127, "arrival-sparkle", "sparkle"), .action = "gather"},
    {THING(131, 133, "victory-sparkle", "sparkle")},
    {THING(160, 163, "cloud", "cloud")},
    {THING(164, 167, "chasing-sparkle", "chasing-sparkle"), .behaviour = MOVING},
    {THING(111, 111, "sparkle", "sparkle")},
    {THING(184, 185, "sparkle", "sparkle")},
    {THING(187, 187, "sparkle", "sparkle")},
    {},
};
// clang-format on

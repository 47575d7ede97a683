#include "hook/games/graphics.h"

/* Its figures' plain pictures face along y, where Knight Lore's face along x. */
#define AWAY_ALONG_Y .facing = {NORTH, WEST}, .from_behind = true
#define TOWARDS_ALONG_Y .facing = {SOUTH, EAST}

// clang-format off
#define MAGE(from, other) FIGURE(from, (from) + 3, other, "mage", "mage"), .action = "walk", .form = "mage"
/* A spider is flipped on every tick, which is a step and not a turn. */
#define SCUTTLING .action = "scuttle", .facing = {EAST, EAST}
#define BLOCK(from, to, its_kind) THING(from, to, its_kind, "mossy-block")
#define RUNE(index, name)                                                                          \
    {THING(144 + (index), 144 + (index), name, name), .aura = "charm-glow", .behaviour = PUSHABLE},                      \
    {THING(152 + (index), 152 + (index), "placed-" name, name)}

const GraphicRun pentagram_graphics[] = {
    {RUN(6, 6, "tree-door", "tree-door"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(7, 7, "tree-door", "far-tree-door"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(8, 8, "arch", "ruined-arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {RUN(9, 9, "arch", "far-ruined-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {RUN(12, 15, "thicket", nullptr), .role = ROLE_WALL},
    {RUN(52, 57, "ruined-wall", nullptr), .role = ROLE_WALL},

    /* The original draws all these blocks alike. */
    {BLOCK(11, 11, "block")},
    {BLOCK(78, 78, "sinking-block"), .trap = true, .behaviour = SINKING},
    {BLOCK(79, 79, "loose-block"), .trap = true, .behaviour = PUSHABLE},
    {THING(91, 91, "falling-block", "low-mossy-block"), .trap = true},
    {BLOCK(84, 84, "waiting-lift"), .trap = true, .behaviour = MOVING},
    {BLOCK(85, 85, "lift"), .trap = true, .behaviour = MOVING},
    {BLOCK(87, 88, "sliding-block"), .trap = true, .behaviour = MOVING},
    {BLOCK(136, 136, "crumbling-block"), .trap = true, .behaviour = CRUMBLING},
    {THING(137, 139, "crumbling-block", "rubble"), .action = "crumble", .behaviour = CRUMBLING},
    {BLOCK(140, 143, "conveyor"), .trap = true},
    {THING(10, 10, "stump", "stump")},
    {THING(76, 76, "stump", "stump")},
    {THING(77, 77, "stump", "low-stump")},
    {THING(82, 82, "marble-block", "marble-block")},
    {THING(63, 63, "loose-marble-block", "marble-block"), .behaviour = PUSHABLE},
    {THING(72, 72, "loose-stump", "stump"), .behaviour = PUSHABLE},
    {THING(73, 73, "table", "long-table"), .behaviour = PUSHABLE},
    {THING(120, 120, "well", "well")},

    {THING(23, 23, "stakes", "stakes"), .behaviour = DEADLY},
    {THING(28, 28, "loose-stakes", "stakes"), .behaviour = DEADLY | PUSHABLE},
    {THING(30, 31, "man-trap", "man-trap"), .behaviour = DEADLY},
    {THING(74, 74, "pool", "pool"), .behaviour = DEADLY},
    {THING(75, 75, "pool", "grasping-pool"), .behaviour = DEADLY},

    {MAGE(32, 36), AWAY_ALONG_Y},
    {MAGE(36, 32), TOWARDS_ALONG_Y},
    {PART(40, 43, 44, "mage-upper-body")},
    {PART(44, 47, 40, "mage-upper-body")},

    {RUN(16, 16, "spider", "spider"), SCUTTLING, .behaviour = DEADLY | MOVING},
    {RUN(17, 17, "spider", "spider"), SCUTTLING, .behaviour = DEADLY | MOVING},
    {RUN(89, 89, "darting-spider", "spider"), SCUTTLING, .behaviour = DEADLY | MOVING},
    {RUN(48, 51, "phantom", "phantom"), TOWARDS_ALONG_Y, .action = "drift", .behaviour = MOVING},
    {FIGURE(80, 80, 81, "witch", "witch"), TOWARDS_ALONG_Y, .behaviour = DEADLY | MOVING},
    {FIGURE(81, 81, 80, "witch", "witch"), AWAY_ALONG_Y, .behaviour = DEADLY | MOVING},
    {RUN(86, 86, "dragon-head", "dragon-head"), TOWARDS_ALONG_Y, .behaviour = DEADLY | MOVING},
    {RUN(92, 93, "dragon-head", "dragon-head"), TOWARDS_ALONG_Y, .behaviour = DEADLY | MOVING},
    {THING(160, 163, "crawler", "crawler"), .action = "crawl", .behaviour = MOVING},
    {RUN(164, 167, "blob", "blob"), TOWARDS_ALONG_Y, .action = "wobble", .behaviour = MOVING},
    {FIGURE(168, 169, 170, "zombie", "zombie"), .action = "shamble", TOWARDS_ALONG_Y, .behaviour = DEADLY | MOVING},
    {FIGURE(170, 171, 168, "zombie", "zombie"), .action = "shamble", AWAY_ALONG_Y, .behaviour = DEADLY | MOVING},

    {THING(90, 90, "bucket", "bucket"), .aura = "charm-glow", .behaviour = PUSHABLE},
    {THING(112, 115, "rough-obelisk", "rough-obelisk")},
    {THING(116, 119, "obelisk", "obelisk")},
    {THING(128, 128, "pentagram", "pentagram-motes"), .aura = "floor-pentagram"},
    {THING(129, 135, "pentagram", "pentagram-motes")},
    RUNE(0, "rune-1"),
    RUNE(1, "rune-2"),
    RUNE(2, "rune-3"),
    RUNE(3, "rune-4"),
    RUNE(4, "rune-5"),

    {THING(64, 71, "smoke", "smoke"), .action = "puff", .event = DEATH},
    {THING(149, 151, "bolt", "bolt")},
    {},
};
// clang-format on

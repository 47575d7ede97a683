#include "hook/games/graphics.h"
#include "snapshots/broomhold/art/graphics.h"

#define FRAMES(name, its_kind, its_model) RUN(name, name##_LAST, its_kind, its_model)
#define OBJECT(name, its_kind, its_model) FRAMES(name, its_kind, its_model), TOWARDS
#define PRIZE(name, its_kind, its_model) OBJECT(name, its_kind, its_model), .aura = "charm-glow"

// clang-format off
#define BOTH_SIDES(name, its_kind, its_model, ...)                                                 \
    {FRAMES(name, its_kind, its_model), .role = ROLE_FIGURE, .reverse = name##_FRONT, AWAY, __VA_ARGS__}, \
    {FRAMES(name##_FRONT, its_kind, its_model), .role = ROLE_FIGURE, .reverse = (name), TOWARDS, __VA_ARGS__}

const GraphicRun broomhold_graphics[] = {
    {FRAMES(G_ARCH, "arch", "hold-arch"), .role = ROLE_ARCH, .facing = {NORTH, WEST}},
    {FRAMES(G_FAR_ARCH, "arch", "far-hold-arch"), .role = ROLE_ARCH, .facing = {SOUTH, EAST}},
    {FRAMES(G_WALL, "keep-wall", nullptr), .role = ROLE_WALL},
    {OBJECT(G_GATE, "gate", "hold-gate"), .gate = true},
    {OBJECT(G_LOCK, "locked-gate", "hold-locked-gate"), .gate = true},

    {OBJECT(G_BLOCK, "block", "hold-block")},
    {OBJECT(G_BARREL, "barrel", "hold-barrel")},
    {OBJECT(G_BOOKCASE, "bookcase", "hold-bookcase")},
    {OBJECT(G_COLUMN, "column", "hold-column")},
    {OBJECT(G_LIFT, "lift", "hold-lift"), .behaviour = MOVING},
    {OBJECT(G_CRUMBLE, "crumbling-block", "hold-rubble"), .action = "crumble", .behaviour = CRUMBLING},
    {OBJECT(G_CRATE, "crate", "hold-crate"), .behaviour = PUSHABLE},
    {OBJECT(G_VEIL, "veil", "hold-veil"), .trap = true},
    {OBJECT(G_PLATE, "plate", "hold-plate"), .action = "press"},
    {OBJECT(G_SPRING, "spring", "hold-toadstool"), .action = "bounce"},
    {OBJECT(G_SPIKES, "spikes", "hold-spikes"), .behaviour = DEADLY},
    {OBJECT(G_FLAME, "flame", "hold-flame"), .action = "flicker", .behaviour = DEADLY},

    BOTH_SIDES(G_WITCH, "witch", "young-witch", .action = "walk", .form = "witch"),
    BOTH_SIDES(G_WITCH_THROWING, "witch", "young-witch", .action = "throw", .form = "witch"),
    BOTH_SIDES(G_GUARD, "guard", "hold-guard", .action = "walk", .behaviour = DEADLY | MOVING),
    BOTH_SIDES(G_SENTRY, "sentry", "hold-sentry", .behaviour = DEADLY),
    BOTH_SIDES(G_SENTRY_SHOOTING, "sentry", "hold-sentry", .action = "shoot", .behaviour = DEADLY),
    {OBJECT(G_BAT, "bat", "hold-bat"), .action = "flap", .behaviour = DEADLY | MOVING},

    {OBJECT(G_FIREBALL, "fireball", "witch-fire"), .action = "flicker", .behaviour = MOVING},
    {OBJECT(G_BOLT, "bolt", "sentry-bolt"), .behaviour = DEADLY | MOVING},
    {OBJECT(G_PUFF, "puff", "hold-puff"), .action = "fade", .event = DEATH},

    {PRIZE(G_PART, "handle", "broom-handle")},
    {PRIZE(G_BRISTLES, "bristles", "broom-bristles")},
    {PRIZE(G_BINDING, "binding", "broom-binding")},
    {PRIZE(G_CHARM, "charm", "broom-charm")},
    {PRIZE(G_KEY, "key", "hold-key")},
    {OBJECT(G_PUMPKIN, "pumpkin", "hold-pumpkin")},
    {OBJECT(G_POTION, "potion", "hold-potion")},
    {OBJECT(G_PERCH, "perch", "broom-perch")},
    {OBJECT(G_FLYING, "flying-witch", "flying-witch"), .action = "fly", .event = VICTORY},
    {OBJECT(G_HEART, "heart", "full-heart")},
    {},
};
// clang-format on

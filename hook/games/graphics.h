/* Each game's table from graphic numbers to things, and the shorthand that they are written in.
 * Kinds are a game's own, and model names are shared by all. A graphic whose model has no file is
 * carved from its sprite. */
#pragma once

#include "hook/profile.h"

extern const GraphicRun knight_lore_graphics[];
extern const GraphicRun alien_8_graphics[];
extern const GraphicRun pentagram_graphics[];
extern const GraphicRun broomhold_graphics[];

/* Mirroring a sprite swaps x with -y, so each facing has a twin. */
#define AWAY .facing = {WEST, NORTH}, .from_behind = true
#define TOWARDS .facing = {EAST, SOUTH}
#define RUN(from, to, its_kind, its_model)                                                         \
    .first = (from), .last = (to), .kind = (its_kind), .model = (its_model)
#define THING(from, to, its_kind, its_model) RUN(from, to, its_kind, its_model), TOWARDS
#define PART(from, to, other, name)                                                                \
    RUN(from, to, name, nullptr), .role = ROLE_PART, .reverse = (other)
#define FIGURE(from, to, other, its_kind, its_model)                                               \
    RUN(from, to, its_kind, its_model), .role = ROLE_FIGURE, .reverse = (other)

/* Each gives any bytes to one reader, which must stay in bounds and finish. libFuzzer and the
 * seeded tests share them. */
#pragma once

#include "app/picture.h"

typedef struct {
    const char *name;
    void (*run)(GBytes *bytes);
} FuzzTarget;

/* Ends in a nullptr name. */
extern const FuzzTarget fuzz_targets[];

/* Makes `game` a copy of `base` with the bytes as pokes: five each, for an address, a count, a
 * value and a step. */
void fuzz_poke(Game *game, const Game *base, GBytes *bytes);

/* Reads and runs a game whose memory may hold anything. With a picture, which may be nullptr, draws
 * it too, and needs an OpenGL context of FUZZ_SIDE pixels square. */
void fuzz_observe(Game *game, Picture *picture);

enum { FUZZ_SIDE = 32 };

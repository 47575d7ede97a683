/* Broomhold with rooms of the test's own, so that its rules are tested apart from its levels. */
#pragma once

#include "snapshots/broomhold/interface/layout.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

#define GAME_SOURCE SOURCE_FOLDER "/snapshots/broomhold"
#define GAME_BUILD BUILD_FOLDER "/snapshots/broomhold"

constexpr KeySet WALK = KEY_BIT(KEY_A);
constexpr KeySet JUMP = KEY_BIT(KEY_Q);
constexpr KeySet THROW = KEY_BIT(KEY_W);
constexpr KeySet USE = KEY_BIT(KEY_1);

enum { FIRST_ROOM = 0x42, NEXT_ROOM = 0x43, FLOOR = 128, TICKS_PER_SECOND = 17 };

/* A block type and its cell, or a background, by the name that `export` gives it. */
typedef struct {
    const char *name;
    uint8_t cell[3];
} Piece;

/* The game as it is shipped, about to show its title. */
Game *switch_on();

/* A game at its first tick, in a room of those pieces. She is in cell 1, 3 and faces east, where
 * an arch leads to an empty room. */
Game *keep_of(const Piece *pieces);
#define KEEP(...) keep_of((Piece[]){__VA_ARGS__ __VA_OPT__(, ){}})

/* The x or y of a cell's centre. */
int cell(int index);

const SceneObject *witch(const Game *game);
int health(const Game *game);

/* The first object of that kind, or nullptr. */
const SceneObject *find(const Game *game, const char *kind);

void face(Game *game, Compass way);

/* Until she is at or past that x or y. */
void walk_to(Game *game, Compass way, int coordinate);
void leave_by(Game *game, Compass side);

/* Holds the keys for that many ticks, and returns the greatest height that she had. */
int highest_in(Game *game, KeySet keys, int ticks);

/* Video frames, for where there are no ticks. */
void run_frames(Game *game, KeySet keys, int frames);

/* The address of a label in the game's source. */
uint16_t label(const char *name);

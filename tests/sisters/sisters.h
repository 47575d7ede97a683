/* Alien 8 and Pentagram under test: what is known of each apart from its profile, and ways to set a
 * scene. */
#pragma once

#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/steering.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

typedef struct {
    const Profile *profile;
    int rooms, objects, doors, raised_doors;
    uint16_t pc_built; /* just after its room builder */
    uint16_t at_ticks, at_method, at_input, at_pockets;
    int methods;       /* of control, which its menu offers */
    uint8_t portable;  /* a graphic */
    uint8_t open_room; /* it is large, and has nothing in the middle */
} Sister;

extern const Sister sister_alien_8, sister_pentagram;

/* A test of each game. Its body follows, and has `sister`. */
#define SisterTest(suite, name)                                                                    \
    static void name(const Sister *sister);                                                        \
    Test(suite, alien_8_##name) {                                                                  \
        name(&sister_alien_8);                                                                     \
    }                                                                                              \
    Test(suite, pentagram_##name) {                                                                \
        name(&sister_pentagram);                                                                   \
    }                                                                                              \
    static void name(const Sister *sister)

extern const Held nothing_held;

const SceneObject *player_in(const Game *game);
uint8_t *record_in(Game *game, int slot);

/* The first slot whose kind ends so, or -1. */
int slot_of_kind(const Game *game, const char *kind);

/* Moves both of his halves, by writing memory. */
void put_player(Game *game, int x, int y, int z);

/* Takes away whatever could kill him or get in his way, but for the kind `spared`. */
void clear_room(Game *game, const char *spared);

/* A started game, with him standing alone in the middle of the open room. */
Game *start_in_the_open(const Sister *sister);

/* Gives the events of those ticks. */
unsigned steer_for(Game *game, Steering *steering, Held held, int ticks);

/* One tap of the pick-up key. Gives the events. */
unsigned press_use(Game *game);

/* As a hazard does. */
void strike_player(Game *game);

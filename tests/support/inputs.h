/* What the tests need from outside the project. Each skips the test, saying why, when absent. */
#pragma once

#include "hook/game.h"

#define OPENSE_ROM "/usr/share/spectrum-roms/opense.rom"
#define PUBLIC_Z80 "Knight Lore (1984)(Ultimate).z80" /* at the loading screen */
#define PUBLIC_SNA "KNLORE.SNA"                       /* at the menu */

/* The contents of a file of public Z80 test data, in $FILMATION_VECTORS. */
char *read_vectors(const char *name);

/* The tester's own $XDG_DATA_HOME, as it was when this was first called. */
const char *real_data_folder();

/* The path of a file in the user's games folder. */
char *real_file(const char *name);

/* A fresh 48K machine with the OpenSE ROM, which the set-up installs. */
Spectrum *new_spectrum();

enum { PROGRAM_START = 0x8000 };

/* The same, about to run this code with interrupts off, at T-state 100. */
Spectrum *new_program(const uint8_t *code, size_t length);
#define NEW_PROGRAM(...) new_program((uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

/* One of the public files, loaded and attached, on OpenSE. */
Game *open_real_game(const char *name);

/* The same, with a game started and the player standing in the first room. */
Game *start_real_game();

/* The user's copy of that game, found by its contents, on OpenSE and in whatever state it is. */
Game *open_game_of(const Profile *profile);

/* The same, with a game started and the player standing in the first room. */
Game *start_game_of(const Profile *profile);

/* The path of that copy. */
char *real_file_of(const Profile *profile);

/* Runs ticks with these keys held; each must give a scene. */
void run_ticks(Game *game, KeySet keys, int ticks);

/* Sends the player to a room, and waits until he has appeared. */
void visit_room(Game *game, uint8_t id);

/* Khronos's validator must find no error or warning in NAME.glb. */
void expect_valid_glb(const char *name);

/* Random keys for walking, turning, jumping and picking up; never the pause key. */
KeySet random_play_keys(GRand *random);

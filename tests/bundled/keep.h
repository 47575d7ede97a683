/* What the tests of the program on Broomhold share. They need no other game, and no ROM but OpenSE.
 * Where they can, they take what to expect from the maps that the game is built from. */
#pragma once

#include "hook/game.h"

#define KEEP_MAPS "'" SOURCE_FOLDER "/snapshots/broomhold/rooms/'"

enum { KEEP_START = 0x42 };

/* A suite's .init: enters the scratch folder, and skips without jq. */
void keep_set_up();

/* A new game, with the witch standing in the middle of her cell and facing its door, to the east.
 */
Game *keep_start();

int keep_count_maps();

/* Expects a jq filter to be true of what the command prints, as an array of its JSON values. */
void expect_json(const char *command, const char *filter);

/* Three bytes a pixel, top row first. */
typedef struct {
    uint8_t *rgb;
    int width, height;
} Snap;

Snap snap_read(const char *path);
void snap_clear(Snap *snap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Snap, snap_clear)

/* A rectangle, in hundredths of a picture from its top left. */
typedef struct {
    int left, top, right, bottom;
} Region;

static constexpr Region everywhere = {0, 0, 100, 100};
static constexpr Region hud_hearts = {0, 0, 20, 12};

/* The pixels whose channel, 0 for red, is bright and well over twice each of the others. */
int snap_count_hue(const Snap *snap, Region region, int channel);

/* The pixels that differ clearly. `around` may be nullptr. */
int snap_count_changes(const Snap *before, const Snap *after, Region *around);

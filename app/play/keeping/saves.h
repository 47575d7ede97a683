/* The saves of one game: .szx files, each with a .png beside it. They are written in the
 * background, in order, so that a slow disk does not hold up a door. */
#pragma once

#include "app/files/game_file.h"

enum { THUMBNAIL_WIDTH = 256, THUMBNAIL_HEIGHT = 144, NUMBERED_SLOTS = 6, EARLIER_SLOTS = 9 };

/* The others are "slot-1" and so on, and "earlier-1" and so on for the last games' automatic saves.
 */
#define SLOT_QUICK "quick"
#define SLOT_AUTO "auto"
#define SLOT_UNDO "before-load"

typedef struct Saves Saves;

/* Each castle has its own folder, and so has each program that we do not know. */
Saves *saves_open(const GameFile *file);

/* Waits for what is being written, and says what failed. */
void saves_close(Saves *saves);

/* Whether that game has an automatic save. */
bool saves_can_continue(const GameFile *file);

const char *saves_folder(const Saves *saves);

/* The caller frees it. */
char *saves_path(const Saves *saves, const char *slot, const char *ending);

/* Takes the thumbnail: three bytes a pixel, top row first. With `keep`, what the slot held first
 * becomes the first of the earlier saves. */
void saves_write(Saves *saves, const char *slot, const Spectrum *machine, uint8_t *thumbnail,
                 bool keep);

void saves_wait(Saves *saves);

/* The next failure that has not been told, or nullptr. The caller frees it. */
GError *saves_failure(Saves *saves);

/* Reads a slot into a game that has its ROM. On failure the game is as it was. */
bool saves_read(Saves *saves, const char *slot, Game *game, Origin *origin, GError **error);

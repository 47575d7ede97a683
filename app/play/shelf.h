/* Getting games down and putting them away: opening, saving, loading and replays. Each says how it
 * went in a notice. */
#pragma once

#include "app/play/play.h"

#define REPLAY_ENDING ".replay"

/* Takes a game in place of any that is being played, which is saved first. With `may_offer`, and an
 * automatic save, the menu offers to continue from that. */
void shelf_take_game(Play *play, GameFile *file, bool may_offer);
void shelf_put_away(Play *play);

/* A game or a replay. */
bool shelf_open_file(Play *play, const char *path);

/* Call at each frame. It saves on coming to a room, and reports saves that have failed. */
void shelf_keep_up(Play *play, bool running);

bool shelf_save(Play *play, const char *slot);

/* These keep the game that they replace in SLOT_UNDO. */
bool shelf_load(Play *play, const char *slot);
bool shelf_go_to_room(Play *play, uint8_t id);
void shelf_watch(Play *play, const Replay *replay);

bool shelf_keep_replay(Play *play);

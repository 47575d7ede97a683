/* Drives a recognised game for those who ask: into a room, to a chosen room, or on to its picture.
 * Each leaves the machine with no key held. */
#pragma once

#include "hook/game.h"

/* Gets the game to where its next step is a tick, by pressing keys as a player would: it starts a
 * new game or unpauses, and does nothing in a room. False if the game does not respond. */
bool pilot_start(Game *game);

/* What pilot_start holds in each frame, from any of the game's screens until it is starting. */
KeySet pilot_start_keys(const Game *game, uint64_t frame);

/* What answers the questions that cracked copies ask: No to a cheat, Enter, and the first choice.
 */
KeySet pilot_answer_keys(uint64_t frame);

/* Has the player's next life begin at once, at no cost, inside a door of `room`; the next tick is
 * there. Only this, the next and refit.h write to a game's memory. */
bool pilot_send_to_room(Game *game, const Room *room);

/* A game_step in which a death costs no life. It leaves the keys alone, and no cheat behind. */
bool pilot_step_keeping_lives(Game *game, Probes probes);

/* From the sample point, runs a copy on until it has drawn that tick, and paints its screen. */
void pilot_paint_tick(const Game *game, Display *display);

/* Every step of play so far, to be gone back to. It keeps the keys of each step, and every so often
 * the whole game, packed; a step in between is made again from those. */
#pragma once

#include "app/play/keeping/replay.h"
#include "app/ticker.h"

enum { HISTORY_MOST_MIB = 60 }; /* past this, the oldest is forgotten */

typedef struct History History;

/* Begins at position 0, with the ticker as it is. */
History *history_new(const Ticker *ticker);
void history_free(History *history);

/* Call after each step. Whatever lay ahead of the position is forgotten. */
void history_add(History *history, const Ticker *ticker, KeySet keys);

/* Call after the game has been changed by anything but a step, such as a load. It counts as one. */
void history_add_jump(History *history, const Ticker *ticker);

uint64_t history_first(const History *history);
uint64_t history_last(const History *history);
uint64_t history_position(const History *history);

/* Puts the ticker and its game as they were there, from the first position to the last. */
void history_seek(History *history, Ticker *ticker, uint64_t position);

size_t history_bytes(const History *history);

/* From the last jump, or the first position, to the present one. */
Replay *history_replay(const History *history);

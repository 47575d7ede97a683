/* How Knight Lore takes its keys: those members of its Profile. */
#pragma once

#include "hook/profile.h"

bool knight_lore_pauses(KeySet keys);
KeySet knight_lore_joystick_to_keys(const uint8_t *memory, KeySet keys);
Footing knight_lore_read_footing(const uint8_t *memory);
KeySet knight_lore_keys_to_move(const uint8_t *memory, Compass facing, Move move);

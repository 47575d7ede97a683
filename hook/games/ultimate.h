/* What Ultimate's three games share, for their profiles: how they take keys, and how a life begins.
 * A `method` is the byte that the menu keeps the choice of controls in. */
#pragma once

#include "hook/profile.h"

/* Of the player's record. */
enum {
    RECORD_RISE = 11,
    RECORD_STATE = 12,
    RECORD_TURN = 13,
    ON_GROUND = 0x04, /* in the state */
    TURN_DELAY_BITS = 0x07,
};

enum { POCKET_BYTES = 4 }; /* of each thing carried, its graphic first */

static inline int from_bcd(uint8_t digits) {
    return (digits >> 4) * 10 + (digits & 15);
}

bool ultimate_pauses(KeySet keys);
bool ultimate_uses_joystick(uint8_t method);
bool ultimate_is_directional(uint8_t method);

/* On the keyboard, down picks up and fire jumps. */
KeySet ultimate_joystick_to_keys(uint8_t method, KeySet keys);

/* All but the latches and the delay between turns. */
Footing ultimate_footing(const Profile *profile, const uint8_t *memory, uint8_t method);

KeySet ultimate_keys_to_move(uint8_t method, Compass facing, Move move);

/* Makes the copy that a new life starts from anew, out of the first eight bytes of each half. */
void ultimate_reset_respawn(const Profile *profile, uint8_t *memory, const uint8_t halves[2][8]);

/* A profile's send_player. The copy has the player's graphic at `graphic_at`, and `front_view` is
 * the bit of that which shows his front. */
void ultimate_respawn_at(const Profile *profile, uint8_t *memory, const Room *room, Compass side,
                         int graphic_at, uint8_t front_view);

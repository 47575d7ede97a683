#include "hook/games/ultimate.h"

#include <string.h>

enum {
    JOYSTICK_BITS = 0x06, /* of a method */
    DIRECTIONAL = 0x08,

    JUMPING = 0x08, /* of the player's state */
    FORCED_STEPS = 0xF0,

    UPPER_BODY_HEIGHT = 12,
};

/* Each reads the two bottom half-rows together, and wants Space or Caps Shift alone. */
bool ultimate_pauses(KeySet keys) {
    return keys_in_rows(keys, 0x7E) == 1;
}

KeySet ultimate_joystick_to_keys(uint8_t method, KeySet keys) {
    /* For right, left, down, up and fire. */
    static const Key methods[4][KEYS_PER_ROW] = {
        {KEY_X, KEY_Z, KEY_1, KEY_A, KEY_Q},               /* keyboard */
        {KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP, KEY_FIRE}, /* Kempston */
        {KEY_8, KEY_5, KEY_6, KEY_7, KEY_0},               /* cursor */
        {KEY_7, KEY_6, KEY_8, KEY_9, KEY_0},               /* Interface II */
    };
    KeySet result = 0;
    for (int bit = 0; bit < KEYS_PER_ROW; bit++) {
        if (keys_joystick(keys) >> bit & 1) {
            result |= KEY_BIT(methods[method >> 1 & 3][bit]);
        }
    }
    return result;
}

bool ultimate_uses_joystick(uint8_t method) {
    return method & JOYSTICK_BITS;
}

bool ultimate_is_directional(uint8_t method) {
    return ultimate_uses_joystick(method) && (method & DIRECTIONAL);
}

Footing ultimate_footing(const Profile *profile, const uint8_t *memory, uint8_t method) {
    const uint8_t *record = memory + profile->at.objects;
    const uint8_t state = record[RECORD_STATE];
    const GraphicRun *run = profile_graphic(profile, record[RECORD_GRAPHIC]);
    const bool heeds = run->form && !run->diagonal && !profile_is_busy(profile, memory) &&
                       !(state & (FORCED_STEPS | JUMPING));
    return (Footing){
        .can_turn = heeds && (state & ON_GROUND || !ultimate_is_directional(method)),
        .can_jump = heeds && (int8_t)record[RECORD_RISE] >= -1,
        .jumping = state & JUMPING,
        .turning = run->diagonal,
    };
}

/* Under directional control a way turns him a quarter towards it, and walks once he faces it. Up is
 * also the plain walk key, and Left keeps Up from being taken as north. So those two with a
 * way turn and step in one tick; and north is turned to from the west by asking for east. */
static KeySet directional_keys(Compass facing, Move move) {
    static const Key ways[COMPASS_POINTS] = {KEY_RIGHT, KEY_UP, KEY_LEFT, KEY_DOWN};
    const Compass goal = (Compass)(((int)facing + move.turn + COMPASS_POINTS) % COMPASS_POINTS);
    if (move.forward) {
        return KEY_BIT(KEY_UP) | (goal == NORTH ? 0 : KEY_BIT(KEY_LEFT) | KEY_BIT(ways[goal]));
    }
    return move.turn ? KEY_BIT(ways[goal == NORTH ? EAST : goal]) : 0;
}

KeySet ultimate_keys_to_move(uint8_t method, Compass facing, Move move) {
    const bool directional = ultimate_is_directional(method);
    const KeySet plain = (move.turn ? KEY_BIT(move.turn > 0 ? KEY_LEFT : KEY_RIGHT) : 0) |
                         (move.forward ? KEY_BIT(KEY_UP) : 0) | (move.use ? KEY_BIT(KEY_DOWN) : 0);
    const KeySet stick = (directional ? directional_keys(facing, move) : plain) |
                         (move.jump ? KEY_BIT(KEY_FIRE) : 0);
    return ultimate_joystick_to_keys(method, stick) |
           (directional && move.use ? KEY_BIT(KEY_L) : 0);
}

void ultimate_reset_respawn(const Profile *profile, uint8_t *memory, const uint8_t halves[2][8]) {
    uint8_t *record = memory + profile->at.respawn;
    for (int half = 0; half < 2; half++, record += RECORD_BYTES) {
        memset(record, 0, RECORD_BYTES);
        memcpy(record, halves[half], sizeof halves[half]);
    }
}

static void set_bits(uint8_t *byte, uint8_t bits, bool on) {
    *byte = on ? *byte | bits : *byte & ~bits;
}

static void face(const Profile *profile, uint8_t *records, Compass facing, int graphic_at,
                 uint8_t front_view) {
    for (int view = 0; view < 4; view++) {
        const bool front = view & 1;
        const bool mirrored = view & 2;
        for (uint8_t *half = records; half <= records + RECORD_BYTES; half += RECORD_BYTES) {
            set_bits(&half[graphic_at], front_view, front);
            set_bits(&half[RECORD_FLAGS], RECORD_MIRRORED, mirrored);
        }
        if (profile_graphic(profile, records[graphic_at])->facing[mirrored] == facing) {
            return;
        }
    }
}

/* Leaves the copy as walking out of the room before would have: at 0 or 255 on the door's axis,
 * from which the game works out the true place and height. Finding the player gone, it uses that.
 */
void ultimate_respawn_at(const Profile *profile, uint8_t *memory, const Room *room, Compass side,
                         int graphic_at, uint8_t front_view) {
    uint8_t *records = memory + profile->at.respawn;
    for (int half = 0; half < 2; half++) {
        uint8_t *record = records + (ptrdiff_t)half * RECORD_BYTES;
        for (int axis = 0; axis < 2; axis++) {
            const int step = room_door(room, side).present ? compass_step(side, axis) : 0;
            record[RECORD_POSITION + axis] = (uint8_t[]){255, ROOM_CENTRE, 0}[step + 1];
        }
        record[RECORD_POSITION + 2] = room->floor + half * UPPER_BODY_HEIGHT;
        record[RECORD_ROOM] = room->id;
        memory[profile->at.objects + half * RECORD_BYTES] = 0;
    }
    face(profile, records, compass_opposite(side), graphic_at, front_view);
}

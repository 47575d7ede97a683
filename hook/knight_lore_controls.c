#include "hook/knight_lore_controls.h"

#include "emu/spectrum.h"

enum {
    AT_CONTROL_METHOD = 0x5BA4, /* bits 1 and 2; the menu writes it at BD54 */
    AT_USE_LATCH = 0x5BB3,      /* set at C046, and cleared at C0AE once the key is let go */

    JOYSTICK_BITS = 0x06,
    DIRECTIONAL = 0x08,

    /* Of the player's record, as C89F to C968 test them. */
    RECORD_RISE = 11,
    RECORD_STATE = 12,
    RECORD_TURN_DELAY = 13,
    ON_GROUND = 0x04,
    JUMPING = 0x08,
    FORCED_STEPS = 0xF0,
    TURN_DELAY_BITS = 0x07,
};

/* D50E reads the two bottom half-rows together, and wants Space or Caps Shift alone. */
bool knight_lore_pauses(KeySet keys) {
    return keys_in_rows(keys, 0x7E) == 1;
}

KeySet knight_lore_joystick_to_keys(const uint8_t *memory, KeySet keys) {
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
            result |= KEY_BIT(methods[memory[AT_CONTROL_METHOD] >> 1 & 3][bit]);
        }
    }
    return result;
}

static bool is_directional(const uint8_t *memory) {
    return (memory[AT_CONTROL_METHOD] & JOYSTICK_BITS) && (memory[AT_CONTROL_METHOD] & DIRECTIONAL);
}

Footing knight_lore_read_footing(const uint8_t *memory) {
    const uint8_t *record = memory + knight_lore.at.objects;
    const uint8_t state = record[RECORD_STATE];
    const bool directional = is_directional(memory);
    const bool heeds = profile_graphic(&knight_lore, record[RECORD_GRAPHIC])->form &&
                       memory_word(memory, knight_lore.at.busy) == 0 && !(state & FORCED_STEPS);
    const bool turns =
        directional ? state & ON_GROUND : !(record[RECORD_TURN_DELAY] & TURN_DELAY_BITS);
    return (Footing){
        .can_turn = heeds && turns && !(state & JUMPING),
        .can_jump = heeds && !(state & JUMPING) && (int8_t)record[RECORD_RISE] >= -1,
        .jumping = state & JUMPING,
        .use_latched = memory[AT_USE_LATCH] != 0,
        .left_turn_steps = directional && profile_describe(&knight_lore, record).facing == EAST,
    };
}

/* Under directional control a way turns him a quarter towards it, and walks once he faces it. Up is
 * also the plain walk key, and Left keeps Up from being taken as north (C8B6). So those two with a
 * way turn and step in one tick; and north is turned to from the west by asking for east. */
static KeySet directional_keys(Compass facing, Move move) {
    static const Key ways[COMPASS_POINTS] = {KEY_RIGHT, KEY_UP, KEY_LEFT, KEY_DOWN};
    const Compass goal = (Compass)(((int)facing + move.turn + COMPASS_POINTS) % COMPASS_POINTS);
    if (move.forward) {
        return KEY_BIT(KEY_UP) | (goal == NORTH ? 0 : KEY_BIT(KEY_LEFT) | KEY_BIT(ways[goal]));
    }
    return move.turn ? KEY_BIT(ways[goal == NORTH ? EAST : goal]) : 0;
}

KeySet knight_lore_keys_to_move(const uint8_t *memory, Compass facing, Move move) {
    const bool directional = is_directional(memory);
    const KeySet plain = (move.turn ? KEY_BIT(move.turn > 0 ? KEY_LEFT : KEY_RIGHT) : 0) |
                         (move.forward ? KEY_BIT(KEY_UP) : 0) | (move.use ? KEY_BIT(KEY_DOWN) : 0);
    const KeySet stick = (directional ? directional_keys(facing, move) : plain) |
                         (move.jump ? KEY_BIT(KEY_FIRE) : 0);
    return knight_lore_joystick_to_keys(memory, stick) |
           (directional && move.use ? KEY_BIT(KEY_L) : 0);
}

#include "emu/keys.h"

#include <glib.h>

enum { ROW_MASK = (1 << KEYS_PER_ROW) - 1 };

// clang-format off
static const char *const names[KEY_COUNT] = {
    "CAPS", "Z", "X", "C", "V",
    "A", "S", "D", "F", "G",
    "Q", "W", "E", "R", "T",
    "1", "2", "3", "4", "5",
    "0", "9", "8", "7", "6",
    "P", "O", "I", "U", "Y",
    "ENTER", "L", "K", "J", "H",
    "SPACE", "SYMBOL", "M", "N", "B",
    "RIGHT", "LEFT", "DOWN", "UP", "FIRE",
};
// clang-format on

const char *key_name(Key key) {
    return names[key];
}

bool key_from_name(const char *name, Key *key) {
    for (Key candidate = 0; candidate < KEY_COUNT; candidate++) {
        if (g_ascii_strcasecmp(name, names[candidate]) == 0) {
            *key = candidate;
            return true;
        }
    }
    return false;
}

uint8_t keys_in_rows(KeySet keys, uint8_t select) {
    KeySet held = 0;
    for (int row = 0; row < 8; row++) {
        if (!(select >> row & 1)) {
            held |= keys >> (row * KEYS_PER_ROW);
        }
    }
    return held & ROW_MASK;
}

uint8_t keys_joystick(KeySet keys) {
    return keys >> KEY_RIGHT & ROW_MASK;
}

/* The Spectrum's forty keys and a Kempston joystick, as one set of bits. */
#pragma once

#include <stdint.h>

/* Five to a keyboard half-row, in the order of address lines 8 to 15 and data lines 0 to 4. The
 * joystick follows as a ninth row, in the order of the Kempston port's bits. */
// clang-format off
typedef enum {
    KEY_CAPS, KEY_Z, KEY_X, KEY_C, KEY_V,
    KEY_A, KEY_S, KEY_D, KEY_F, KEY_G,
    KEY_Q, KEY_W, KEY_E, KEY_R, KEY_T,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5,
    KEY_0, KEY_9, KEY_8, KEY_7, KEY_6,
    KEY_P, KEY_O, KEY_I, KEY_U, KEY_Y,
    KEY_ENTER, KEY_L, KEY_K, KEY_J, KEY_H,
    KEY_SPACE, KEY_SYMBOL, KEY_M, KEY_N, KEY_B,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP, KEY_FIRE,
    KEY_COUNT
} Key;
// clang-format on

enum { KEYS_PER_ROW = 5 };

typedef uint64_t KeySet;

#define KEY_BIT(key) ((KeySet)1 << (key))

const char *key_name(Key key);

/* Looks up "A", "7", "enter", "Fire" and so on, in any letter case. */
bool key_from_name(const char *name, Key *key);

/* The keys held in the half-rows whose bit in `select` is low, as five bits with 1 for held. */
uint8_t keys_in_rows(KeySet keys, uint8_t select);

/* The byte that the Kempston port gives. */
uint8_t keys_joystick(KeySet keys);

#include "app/play/keyboard.h"

#include <GLFW/glfw3.h>

/* A tick reads the keys once. Elsewhere a step is a frame, and a program may want a key for a few
 * of them, or not look for a while: Knight Lore's tunes look only between notes. */
enum { TICK_LOOKS = 1, FRAME_LOOKS = 3, LONGEST_WAIT = 75 };

/* KEY_COUNT for none. GLFW's codes for letters and digits are their ASCII. */
static Key key_for(int glfw_key) {
    Key key;
    if (glfw_key > 0 && glfw_key < 128 && key_from_name((char[]){(char)glfw_key, '\0'}, &key)) {
        return key;
    }
    switch (glfw_key) {
    case GLFW_KEY_SPACE: return KEY_SPACE;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return KEY_ENTER;
    case GLFW_KEY_KP_0: return KEY_0;
    case GLFW_KEY_LEFT_SHIFT: return KEY_CAPS;
    case GLFW_KEY_RIGHT_SHIFT: return KEY_SYMBOL;
    case GLFW_KEY_UP: return KEY_UP;
    case GLFW_KEY_DOWN: return KEY_DOWN;
    case GLFW_KEY_LEFT: return KEY_LEFT;
    case GLFW_KEY_RIGHT: return KEY_RIGHT;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return KEY_FIRE;
    default: return KEY_COUNT;
    }
}

void keyboard_event(Keyboard *keyboard, const Game *game, int glfw_key, bool pressed) {
    const Key key = key_for(glfw_key);
    if (key == KEY_COUNT) {
        return;
    }
    if (pressed) {
        keyboard->down[key]++;
        keyboard->looks_owed[key] = game->mode == GAME_IN_ROOM ? TICK_LOOKS : FRAME_LOOKS;
        keyboard->waited[key] = 0;
    } else if (keyboard->down[key] > 0) {
        keyboard->down[key]--;
    }
}

KeySet keyboard_keys(const Keyboard *keyboard, const Game *game) {
    KeySet keys = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        keys |= keyboard->down[key] || keyboard->looks_owed[key] ? KEY_BIT(key) : 0;
    }
    if (game->mode == GAME_IN_ROOM) {
        keys |= game->profile->joystick_to_keys(game->spectrum.memory, keys);
    }
    return keys;
}

void keyboard_stepped(Keyboard *keyboard, bool was_read) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (keyboard->looks_owed[key] > 0) {
            const bool given_up = ++keyboard->waited[key] >= LONGEST_WAIT;
            keyboard->looks_owed[key] = given_up ? 0 : keyboard->looks_owed[key] - was_read;
        }
    }
}

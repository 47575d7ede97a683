#include "app/play/input/keyboard.h"

#include <GLFW/glfw3.h>

/* A tick reads the keys once. Elsewhere a step is a frame, and a program may not look for a while
 * (Knight Lore's tunes look only between notes), or may be part way through its look. */
enum { LONGEST_WAIT = 75, FRAMES_AFTER_LOOK = 2 };

/* GLFW's codes for letters and digits are their ASCII. */
Key keyboard_key_for(int glfw_key) {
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

void keyboard_event(Keyboard *keyboard, const Game *game, Key key, bool pressed) {
    if (pressed) {
        keyboard->down[key]++;
        keyboard->steps_left[key] = game->mode == GAME_IN_ROOM ? 1 : LONGEST_WAIT;
    } else if (keyboard->down[key] > 0) {
        keyboard->down[key]--;
    }
}

KeySet keyboard_keys(const Keyboard *keyboard, const Game *game) {
    KeySet keys = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        keys |= keyboard->down[key] || keyboard->steps_left[key] ? KEY_BIT(key) : 0;
    }
    if (game->mode == GAME_IN_ROOM) {
        keys |= game->profile->joystick_to_keys(game->spectrum.memory, keys);
    }
    return keys;
}

void keyboard_stepped(Keyboard *keyboard, bool was_read) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        const int left = MAX(keyboard->steps_left[key] - 1, 0);
        keyboard->steps_left[key] = was_read ? MIN(left, FRAMES_AFTER_LOOK) : left;
    }
}

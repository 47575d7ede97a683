/* What the user can ask for, and the keys and buttons that ask for it. */
#pragma once

#include <GLFW/glfw3.h>
#include <glib.h>

typedef enum {
    /* Clockwise. */
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_JUMP,
    ACTION_FIRE,
    ACTION_USE,
    /* Those above move the player, and those below are the program's. */
    ACTION_NEXT_CAMERA,
    ACTION_PREVIOUS_CAMERA,
    ACTION_VIEW_LEFT,
    ACTION_VIEW_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_REWIND,
    ACTION_FAST_FORWARD,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_LOOK,
    ACTION_INSET,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_MAP,
    ACTION_INSPECTOR,
    ACTION_COUNT
} Action;

/* A control is one of GLFW's keys, which are named by their places on a US keyboard, or one of
 * these. 0 is none. */
enum {
    PAD_BUTTONS = GLFW_KEY_LAST + 1, /* plus a GLFW_GAMEPAD_BUTTON_ */
    PAD_LEFT_TRIGGER = PAD_BUTTONS + GLFW_GAMEPAD_BUTTON_LAST + 1,
    PAD_RIGHT_TRIGGER,
    PAD_STICK, /* plus ACTION_UP to ACTION_LEFT: the left stick as a d-pad. It cannot be bound */
    CONTROL_COUNT = PAD_STICK + 4,
};
#define PAD(button) (PAD_BUTTONS + GLFW_GAMEPAD_BUTTON_##button)

enum { FIRST_KEY, SECOND_KEY, PAD_SLOT, BINDING_SLOTS };

typedef struct {
    int of[ACTION_COUNT][BINDING_SLOTS];
} Bindings;

/* As glfwGetKeyName: what the user's own layout has on a key, or nullptr. */
typedef const char *(*KeyNamer)(int key, int scancode);

Bindings bindings_usual();

/* ACTION_COUNT if it has none. */
Action bindings_action(const Bindings *bindings, int control);

/* Puts it in a slot. An action that had it gets what was there in exchange. */
void bindings_set(Bindings *bindings, Action action, int slot, int control);

/* The action's keys, or its button, for the user to read. The caller frees it. */
char *bindings_describe(const Bindings *bindings, Action action, bool pad, KeyNamer namer);

const char *action_name(Action action); /* in the settings file */
const char *action_label(Action action);

/* In the settings file, such as "left-shift" or "pad-a"; nullptr for a control with no name. The
 * caller frees it. */
char *control_name(int control);

/* -1 if there is none. */
int control_named(const char *name);

/* The caller frees it. */
char *control_label(int control, KeyNamer namer);

#include "app/play/input/bindings.h"

#include <string.h>

// clang-format off
static const struct {
    const char *name, *label;
    int usual[BINDING_SLOTS];
} actions[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Up", {GLFW_KEY_UP, GLFW_KEY_W, PAD(DPAD_UP)}},
    [ACTION_RIGHT] = {"right", "Right", {GLFW_KEY_RIGHT, GLFW_KEY_D, PAD(DPAD_RIGHT)}},
    [ACTION_DOWN] = {"down", "Down", {GLFW_KEY_DOWN, GLFW_KEY_S, PAD(DPAD_DOWN)}},
    [ACTION_LEFT] = {"left", "Left", {GLFW_KEY_LEFT, GLFW_KEY_A, PAD(DPAD_LEFT)}},
    [ACTION_JUMP] = {"jump", "Jump; hold to go higher", {GLFW_KEY_SPACE, 0, PAD(A)}},
    [ACTION_FIRE] = {"fire", "Fire", {GLFW_KEY_F, 0, PAD(B)}},
    [ACTION_USE] = {"pick-up", "Pick up or drop", {GLFW_KEY_E, GLFW_KEY_ENTER, PAD(X)}},
    [ACTION_NEXT_CAMERA] = {"next-camera", "Next camera", {GLFW_KEY_TAB, 0, PAD(Y)}},
    [ACTION_PREVIOUS_CAMERA] = {"previous-camera", "Previous camera", {GLFW_KEY_GRAVE_ACCENT}},
    [ACTION_VIEW_LEFT] = {"view-left", "Turn the view left", {GLFW_KEY_LEFT_BRACKET, 0, PAD(LEFT_BUMPER)}},
    [ACTION_VIEW_RIGHT] = {"view-right", "Turn the view right", {GLFW_KEY_RIGHT_BRACKET, 0, PAD(RIGHT_BUMPER)}},
    [ACTION_ZOOM_IN] = {"zoom-in", "Zoom in", {GLFW_KEY_EQUAL, 0, PAD(RIGHT_THUMB)}},
    [ACTION_ZOOM_OUT] = {"zoom-out", "Zoom out", {GLFW_KEY_MINUS, 0, PAD(LEFT_THUMB)}},
    [ACTION_REWIND] = {"rewind", "Rewind (hold)", {GLFW_KEY_BACKSPACE, 0, PAD_LEFT_TRIGGER}},
    [ACTION_FAST_FORWARD] = {"fast-forward", "Fast-forward (hold)", {GLFW_KEY_BACKSLASH, 0, PAD_RIGHT_TRIGGER}},
    [ACTION_MENU] = {"menu", "Pause and menu", {GLFW_KEY_ESCAPE, 0, PAD(START)}},
    [ACTION_HELP] = {"help", "Help", {GLFW_KEY_F1}},
    [ACTION_LOOK] = {"look", "Next look", {GLFW_KEY_F2}},
    [ACTION_INSET] = {"inset", "Spectrum's screen beside", {GLFW_KEY_F3}},
    [ACTION_QUICK_SAVE] = {"quick-save", "Quick save", {GLFW_KEY_F5}},
    [ACTION_QUICK_LOAD] = {"quick-load", "Quick load", {GLFW_KEY_F9}},
    [ACTION_FULL_SCREEN] = {"full-screen", "Full screen", {GLFW_KEY_F11}},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {GLFW_KEY_F12}},
    [ACTION_MAP] = {"map", "Map", {GLFW_KEY_F6, 0, PAD(BACK)}},
    [ACTION_INSPECTOR] = {"inspector", "Inspector", {GLFW_KEY_F4}},
};

/* Runs of controls, each with its labels in the order of their codes. */
static const struct {
    int first;
    const char *labels;
} runs[] = {
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_APOSTROPHE, "Apostrophe"},
    {GLFW_KEY_COMMA, "Comma|Minus|Period|Slash|0|1|2|3|4|5|6|7|8|9"},
    {GLFW_KEY_SEMICOLON, "Semicolon"},
    {GLFW_KEY_EQUAL, "Equals"},
    {GLFW_KEY_A, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|Left bracket|Backslash|Right bracket"},
    {GLFW_KEY_GRAVE_ACCENT, "Grave"},
    {GLFW_KEY_WORLD_1, "World 1|World 2"},
    {GLFW_KEY_ESCAPE, "Esc|Enter|Tab|Backspace|Insert|Delete|Right|Left|Down|Up|Page up|Page down|Home|End"},
    {GLFW_KEY_CAPS_LOCK, "Caps lock|Scroll lock|Num lock|Print screen|Pause"},
    {GLFW_KEY_F1, "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12"},
    {GLFW_KEY_KP_0, "Keypad 0|Keypad 1|Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|"
                    "Keypad point|Keypad divide|Keypad times|Keypad minus|Keypad plus|Keypad enter"},
    {GLFW_KEY_LEFT_SHIFT, "Left shift|Left ctrl"},
    {GLFW_KEY_RIGHT_SHIFT, "Right shift|Right ctrl"},
    {PAD_BUTTONS, "Pad A|Pad B|Pad X|Pad Y|Pad LB|Pad RB|Pad Back|Pad Start|Pad Guide|Pad L3|Pad R3|"
                  "Pad up|Pad right|Pad down|Pad left|Pad LT|Pad RT"},
};
// clang-format on

Bindings bindings_usual() {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.of[action], actions[action].usual, sizeof bindings.of[action]);
    }
    return bindings;
}

Action bindings_action(const Bindings *bindings, int control) {
    for (int i = 0; control && i < ACTION_COUNT * BINDING_SLOTS; i++) {
        if (bindings->of[i / BINDING_SLOTS][i % BINDING_SLOTS] == control) {
            return (Action)(i / BINDING_SLOTS);
        }
    }
    return ACTION_COUNT;
}

void bindings_set(Bindings *bindings, Action action, int slot, int control) {
    for (int i = 0; control && i < ACTION_COUNT * BINDING_SLOTS; i++) {
        int *other = &bindings->of[i / BINDING_SLOTS][i % BINDING_SLOTS];
        *other = *other == control ? bindings->of[action][slot] : *other;
    }
    bindings->of[action][slot] = control;
}

const char *action_name(Action action) {
    return actions[action].name;
}

const char *action_label(Action action) {
    return actions[action].label;
}

char *control_label(int control, KeyNamer namer) {
    const bool printed = control > GLFW_KEY_SPACE && control <= GLFW_KEY_WORLD_2;
    const char *own = namer && printed ? namer(control, 0) : nullptr;
    if (own) {
        return g_utf8_strup(own, -1);
    }
    for (size_t i = G_N_ELEMENTS(runs); i-- > 0;) {
        if (control >= runs[i].first) {
            g_auto(GStrv) labels = g_strsplit(runs[i].labels, "|", 0);
            const guint index = (guint)(control - runs[i].first);
            return index < g_strv_length(labels) ? g_strdup(labels[index]) : nullptr;
        }
    }
    return nullptr;
}

char *control_name(int control) {
    g_autofree char *label = control ? control_label(control, nullptr) : g_strdup("none");
    return label ? g_strdelimit(g_ascii_strdown(label, -1), " ", '-') : nullptr;
}

int control_named(const char *name) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        g_autofree char *own = control_name(control);
        if (own && g_ascii_strcasecmp(own, name) == 0) {
            return control;
        }
    }
    return -1;
}

char *bindings_describe(const Bindings *bindings, Action action, bool pad, KeyNamer namer) {
    GString *text = g_string_new("");
    for (int slot = pad ? PAD_SLOT : FIRST_KEY; slot < (pad ? BINDING_SLOTS : PAD_SLOT); slot++) {
        g_autofree char *label = control_label(bindings->of[action][slot], namer);
        if (label) {
            g_string_append_printf(text, "%s%s", text->len ? " or " : "", label);
        }
    }
    return g_string_free(text, FALSE);
}

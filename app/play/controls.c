#include "app/play/controls.h"

static const float degrees_per_window_height = 200;
static const float zoom_per_notch = 1.12F;

static Controls *controls_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

static void change_camera(GLFWwindow *window, int step) {
    Viewer *viewer = controls_of(window)->viewer;
    const float heading = viewer->view.heading;
    viewer->view = view_default((viewer->view.kind + CAMERA_COUNT + step) % CAMERA_COUNT);
    viewer->view.heading = heading;
    viewer->look = viewer->look == LOOK_SPECTRUM ? LOOK_LIT : viewer->look;
    viewer_notify(viewer, "Camera: %s", camera_names[viewer->view.kind]);
}

static void turn_view(GLFWwindow *window, int quarters) {
    view_orbit(&controls_of(window)->viewer->view, 90 * (float)quarters, 0);
}

static void change_look(GLFWwindow *window, int step) {
    Viewer *viewer = controls_of(window)->viewer;
    viewer->look = (viewer->look + step) % LOOK_COUNT;
    viewer_notify(viewer, "Look: %s", look_names[viewer->look]);
}

static void toggle_hold(GLFWwindow *window, G_GNUC_UNUSED int amount) {
    controls_of(window)->viewer->held ^= true;
}

static void toggle_full_screen(GLFWwindow *window, G_GNUC_UNUSED int amount) {
    window_toggle_full_screen(window);
}

static void ask_for_screenshot(GLFWwindow *window, G_GNUC_UNUSED int amount) {
    controls_of(window)->screenshot_wanted = true;
}

/* A row with no help is described by the one before. A row with no action is only help. */
static const struct {
    int key, amount;
    void (*act)(GLFWwindow *window, int amount);
    const char *help;
} bindings[] = {
    {GLFW_KEY_TAB, 1, change_camera, "Tab, and the key above\tNext camera, previous"},
    {GLFW_KEY_GRAVE_ACCENT, -1, change_camera, NULL},
    {GLFW_KEY_LEFT_BRACKET, -1, turn_view, "[ and ]\tTurn the view a quarter"},
    {GLFW_KEY_RIGHT_BRACKET, 1, turn_view, NULL},
    {0, 0, NULL, "Drag, wheel\tOrbit, zoom"},
    {GLFW_KEY_F2, 1, change_look, "F2\tLook: lit, classic or the Spectrum's screen"},
    {GLFW_KEY_F11, 0, toggle_full_screen, "F11\tFull screen"},
    {GLFW_KEY_F12, 0, ask_for_screenshot, "F12\tScreenshot"},
    {GLFW_KEY_F1, 0, toggle_hold, "F1  or  Esc\tPause, with this list"},
    {GLFW_KEY_ESCAPE, 0, toggle_hold, NULL},
    {0, 0, NULL, "Close the window\tQuit"},
};

char *controls_help(void) {
    GString *help = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].help) {
            g_string_append_printf(help, "%s%s", help->len ? "\n" : "", bindings[i].help);
        }
    }
    return g_string_free(help, FALSE);
}

static void on_key(GLFWwindow *window, int key, G_GNUC_UNUSED int scancode, int action,
                   int modifiers) {
    Controls *controls = controls_of(window);
    /* Alt+Tab and the like are the desktop's. */
    if (action == GLFW_REPEAT ||
        (action == GLFW_PRESS && (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)))) {
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].act && bindings[i].key == key && action == GLFW_PRESS) {
            bindings[i].act(window, bindings[i].amount);
        }
    }
    if (action == GLFW_RELEASE || !controls->viewer->held) {
        keyboard_event(&controls->runner->keyboard, controls->runner->ticker.game, key,
                       action == GLFW_PRESS);
    }
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    Controls *controls = controls_of(window);
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
        glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS) {
        int height = 0;
        glfwGetWindowSize(window, NULL, &height);
        const float scale = degrees_per_window_height / (float)MAX(height, 1);
        view_orbit(&controls->viewer->view, (float)(controls->cursor[0] - x) * scale,
                   (float)(y - controls->cursor[1]) * scale);
    }
    controls->cursor[0] = x;
    controls->cursor[1] = y;
}

static void on_scroll(GLFWwindow *window, G_GNUC_UNUSED double across, double notches) {
    view_zoom(&controls_of(window)->viewer->view, powf(zoom_per_notch, (float)notches));
}

void controls_attach(Controls *controls, GLFWwindow *window) {
    glfwGetCursorPos(window, &controls->cursor[0], &controls->cursor[1]);
    glfwSetWindowUserPointer(window, controls);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
}

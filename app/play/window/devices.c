#include "app/play/window/devices.h"

#include "app/play/events.h"
#include "app/play/shelf.h"

/* X takes the focus away for an instant while it hands it to a window. */
static const double focus_grace_seconds = 0.1;

static Devices *devices_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

static void on_key(GLFWwindow *window, int key, int, int action, int modifiers) {
    /* Alt+Tab and the like are the desktop's. */
    if (action == GLFW_RELEASE ||
        (action == GLFW_PRESS && !(modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)))) {
        events_control(devices_of(window)->play, key, action == GLFW_PRESS);
    }
}

/* On some desktops a window has more pixels than its size says. */
static vec2s cursor_pixel(GLFWwindow *window, int *height) {
    const Devices *devices = devices_of(window);
    int pixels = 0;
    glfwGetWindowSize(window, nullptr, height);
    glfwGetFramebufferSize(window, nullptr, &pixels);
    *height = MAX(*height, 1);
    return glms_vec2_scale((vec2s){{(float)devices->cursor[0], (float)devices->cursor[1]}},
                           (float)pixels / (float)*height);
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    Devices *devices = devices_of(window);
    if (x == devices->cursor[0] && y == devices->cursor[1]) {
        return; /* a window that opens under a resting pointer keeps its menu's first choice */
    }
    const bool dragging = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                          glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS;
    const vec2s moved = {{(float)(x - devices->cursor[0]), (float)(y - devices->cursor[1])}};
    devices->cursor[0] = x;
    devices->cursor[1] = y;
    int height = 0;
    const vec2s place = cursor_pixel(window, &height);
    events_pointer(devices->play, place, glms_vec2_scale(moved, dragging ? 1 / (float)height : 0));
}

static void on_button(GLFWwindow *window, int button, int action, int) {
    int height = 0;
    if (action == GLFW_PRESS && button <= GLFW_MOUSE_BUTTON_RIGHT) {
        events_click(devices_of(window)->play, cursor_pixel(window, &height),
                     button == GLFW_MOUSE_BUTTON_LEFT);
    }
}

static void on_scroll(GLFWwindow *window, double, double notches) {
    events_wheel(devices_of(window)->play, (float)notches);
}

static void on_focus(GLFWwindow *window, int focused) {
    devices_of(window)->unfocused = !focused;
    devices_of(window)->pauses_at = focused ? 0 : glfwGetTime() + focus_grace_seconds;
}

static void on_refresh(GLFWwindow *window) {
    devices_of(window)->play->needs_drawing = true;
}

static void on_resize(GLFWwindow *window, int, int) {
    on_refresh(window);
}

static void on_drop(GLFWwindow *window, int, const char **paths) {
    if (shelf_open_file(devices_of(window)->play, paths[0])) {
        glfwFocusWindow(window);
    }
}

void devices_attach(Devices *devices, GLFWwindow *window) {
    devices->play->key_namer = glfwGetKeyName;
    glfwGetCursorPos(window, &devices->cursor[0], &devices->cursor[1]);
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetWindowRefreshCallback(window, on_refresh);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetDropCallback(window, on_drop);
}

void devices_poll(Devices *devices, GLFWwindow *window) {
    if (devices->pauses_at > 0 && glfwGetTime() > devices->pauses_at) {
        devices->pauses_at = 0;
        events_pause(devices->play);
    }
    PadReport reports[GLFW_JOYSTICK_LAST + 1] = {};
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++) {
        reports[id].is_gamepad = glfwGetGamepadState(id, &reports[id].state);
        reports[id].name = reports[id].is_gamepad ? glfwGetJoystickName(id) : nullptr;
        if (devices->unfocused) {
            reports[id].state = (GLFWgamepadstate){}; /* it is in use for something else */
        }
    }
    events_pads(devices->play, reports, G_N_ELEMENTS(reports));
    devices->play->hidden = glfwGetWindowAttrib(window, GLFW_ICONIFIED);
}

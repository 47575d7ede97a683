#include "app/play/window/window.h"

static const char *last_cause() {
    const char *cause = nullptr;
    glfwGetError(&cause);
    return cause ? cause : "no cause given";
}

GLFWwindow *window_open(int width, int height, GError **error) {
    if (!glfwInit()) {
        fail(error,
             "there is no display to open a window on (%s). Play from a desktop, or use `render`, "
             "`trace`, `rooms` or `run`, which need none",
             last_cause());
        return nullptr;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "filmation");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "filmation");
    GLFWwindow *window = glfwCreateWindow(width, height, "filmation", nullptr, nullptr);
    if (!window) {
        fail(error,
             "OpenGL 3.3 is not available (%s). Update the graphics driver, or install Mesa "
             "(Debian's "
             "libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1",
             last_cause());
        return nullptr;
    }
    glfwSetWindowSizeLimits(window, 256, 192, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

/* GLFW itself is left for the exit to close: unloading Mesa is slow, and leaks. */
void window_close(GLFWwindow *window) {
    glfwDestroyWindow(window);
}

static const GLFWvidmode *desktop_mode() {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    return monitor ? glfwGetVideoMode(monitor) : nullptr;
}

void window_set_full_screen(GLFWwindow *window, bool full) {
    static int x, y, width, height; /* to come back to; there is only one window */
    const GLFWvidmode *mode = desktop_mode();
    if (full == (glfwGetWindowMonitor(window) != nullptr)) {
        return;
    }
    if (!full) {
        glfwSetWindowMonitor(window, nullptr, x, y, width, height, GLFW_DONT_CARE);
    } else if (mode) {
        glfwGetWindowPos(window, &x, &y);
        glfwGetWindowSize(window, &width, &height);
        glfwSetWindowMonitor(window, glfwGetPrimaryMonitor(), 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    }
}

double window_refresh_period() {
    const GLFWvidmode *mode = desktop_mode();
    return 1.0 / (mode && mode->refreshRate > 0 ? mode->refreshRate : 60);
}

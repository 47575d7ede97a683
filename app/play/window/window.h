/* The window and its OpenGL context. */
#pragma once

#include "app/failure.h"

#include <GLFW/glfw3.h>

/* Opens it with its context current, or says why that cannot be done. */
GLFWwindow *window_open(int width, int height, GError **error);
void window_close(GLFWwindow *window);

void window_set_full_screen(GLFWwindow *window, bool full);

/* The seconds from one refresh of the display to the next. */
double window_refresh_period();

/* The window's keys and mouse. The program's own keys come first; the rest are the Spectrum's. */
#pragma once

#include "app/play/viewer.h"
#include "app/play/window.h"

typedef struct {
    Viewer *viewer;
    Runner *runner;
    bool screenshot_wanted;
    double cursor[2];
} Controls;

/* `controls` must last as long as the window. */
void controls_attach(Controls *controls, GLFWwindow *window);

/* The program's own keys, as lines of "keys\twhat they do". The caller frees it. */
char *controls_help(void);

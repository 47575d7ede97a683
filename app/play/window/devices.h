/* Passes GLFW's keys, mouse, pads and window events on to events.h. */
#pragma once

#include "app/play/play.h"
#include "app/play/window/window.h"

typedef struct {
    Play *play;
    double cursor[2];
    bool unfocused;
    double pauses_at; /* unless the focus comes back first; 0 for never */
} Devices;

/* `devices` must last as long as events are taken from the window. */
void devices_attach(Devices *devices, GLFWwindow *window);

/* Call at each frame, for what sends no events. */
void devices_poll(Devices *devices, GLFWwindow *window);

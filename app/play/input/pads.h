/* All the gamepads that are plugged in, as one. */
#pragma once

#include "app/play/input/bindings.h"
#include "render3d/world.h"

/* What GLFW says of one joystick. */
typedef struct {
    const char *name;
    bool is_gamepad; /* its buttons are known by their places */
    GLFWgamepadstate state;
} PadReport;

/* Ready when zeroed. */
typedef struct {
    int count;
    bool down[CONTROL_COUNT];
    vec2s left, right; /* the sticks, with y up; 0 within their dead zones */
} Pads;

/* Keyboards and mice that call themselves joysticks are left out. */
Pads pads_merge(const Pads *before, const PadReport *reports, int count);

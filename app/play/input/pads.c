#include "app/play/input/pads.h"

#include <string.h>

static const float dead_zone = 0.25F;

static bool is_a_pad(const PadReport *report) {
    g_autofree char *name = g_ascii_strdown(report->name ? report->name : "", -1);
    return report->is_gamepad && !strstr(name, "keyboard") && !strstr(name, "mouse");
}

static void take_stick(vec2s *stick, const float axes[2]) {
    const vec2s own = {{axes[0], -axes[1]}};
    *stick = glms_vec2_norm(own) > fmaxf(dead_zone, glms_vec2_norm(*stick)) ? own : *stick;
}

/* It is let go at less than it is pressed at, so that it does not chatter. */
static bool is_pushed(const Pads *before, int control, float amount) {
    return amount > (before->down[control] ? 0.4F : 0.6F);
}

Pads pads_merge(const Pads *before, const PadReport *reports, int count) {
    Pads pads = {};
    for (const PadReport *report = reports; report < reports + count; report++) {
        if (!is_a_pad(report)) {
            continue;
        }
        const float *axes = report->state.axes;
        pads.count++;
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            pads.down[PAD_BUTTONS + button] |= report->state.buttons[button] == GLFW_PRESS;
        }
        for (int side = 0; side < 2; side++) {
            /* A trigger rests at -1, but some give 0 until they are first pulled. */
            pads.down[PAD_LEFT_TRIGGER + side] |=
                is_pushed(before, PAD_LEFT_TRIGGER + side,
                          axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + side] + 0.3F);
        }
        take_stick(&pads.left, &axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
        take_stick(&pads.right, &axes[GLFW_GAMEPAD_AXIS_RIGHT_X]);
    }
    const float towards[4] = {pads.left.y, pads.left.x, -pads.left.y, -pads.left.x};
    for (int way = 0; way < 4; way++) {
        pads.down[PAD_STICK + way] = is_pushed(before, PAD_STICK + way, towards[way]);
    }
    return pads;
}

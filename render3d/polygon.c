#include "render3d/polygon.h"

static float turn(vec2s a, vec2s b, vec2s c) {
    return glms_vec2_cross(glms_vec2_sub(b, a), glms_vec2_sub(c, b));
}

float polygon_area(const vec2s *corners, uint32_t count) {
    float twice = 0;
    for (uint32_t i = 0; i < count; i++) {
        twice += glms_vec2_cross(corners[i], corners[(i + 1) % count]);
    }
    return twice / 2;
}

/* The triangle turns the outline's way, and no other corner is within it. */
static bool is_ear(const vec2s *corners, const GArray *left, const uint32_t ear[3], float way) {
    const vec2s a = corners[ear[0]];
    const vec2s b = corners[ear[1]];
    const vec2s c = corners[ear[2]];
    bool clear = way * turn(a, b, c) >= 0;
    for (guint i = 0; clear && i < left->len; i++) {
        const vec2s other = corners[g_array_index(left, uint32_t, i)];
        clear = way * turn(a, b, other) <= 0 || way * turn(b, c, other) <= 0 ||
                way * turn(c, a, other) < 0;
    }
    return clear;
}

GArray *polygon_triangles(const vec2s *corners, uint32_t count) {
    const float way = copysignf(1, polygon_area(corners, count));
    GArray *triangles = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) left = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), count);
    for (uint32_t i = 0; i < count; i++) {
        g_array_append_val(left, i);
    }
    for (guint at = 0, tried = 0; left->len >= 3; at++) {
        uint32_t ear[3];
        for (guint k = 0; k < 3; k++) {
            ear[k] = g_array_index(left, uint32_t, (at + k) % left->len);
        }
        /* An outline that crosses itself can run out of ears, and then any corner has to do. */
        if (is_ear(corners, left, ear, way) || ++tried > left->len) {
            g_array_append_vals(triangles, ear, 3);
            at = (at + 1) % left->len;
            g_array_remove_index(left, at);
            tried = 0;
        }
    }
    return triangles;
}

vec2s polygon_inset(const vec2s *corners, uint32_t count, uint32_t i, float inset) {
    const vec2s in =
        glms_vec2_normalize(glms_vec2_sub(corners[i], corners[(i + count - 1) % count]));
    const vec2s out = glms_vec2_normalize(glms_vec2_sub(corners[(i + 1) % count], corners[i]));
    const vec2s leftwards = {{-in.y - out.y, in.x + out.x}};
    const float reach = inset / fmaxf(1 + glms_vec2_dot(in, out), 0.4F);
    return glms_vec2_muladds(leftwards, polygon_area(corners, count) < 0 ? -reach : reach,
                             corners[i]);
}

#include "app/atlas/signs.h"

#include <string.h>

/* Every size and colour here was chosen by eye. */
const uint32_t sign_colours[SIGN_COUNT] = {
    [SIGN_ROOM] = PALE_INK,           [SIGN_START] = 0x6EE787,
    [SIGN_LANDMARK] = 0xFF8AF0,       [SIGN_SECOND_LANDMARK] = 0xFFD84A,
    [SIGN_THIRD_LANDMARK] = 0x4FE0C8, [SIGN_HOME] = 0x5CE1FF,
    [SIGN_TRAP] = 0xFF4020,           [SIGN_DOOR] = 0xD8C48C,
    [SIGN_RAISED] = 0xFF8C3A,         [SIGN_BARRED] = 0xC8D0E0,
    [SIGN_ONE_WAY] = 0xB49CFF,        [SIGN_WRAPS] = 0x7CB4FF,
    [SIGN_NOWHERE] = 0xFF5A5A,
};

SignWords sign_words(const Profile *profile, Sign sign) {
    static const SignWords usual[SIGN_COUNT] = {
        [SIGN_ROOM] = {"room", "Room id, in hexadecimal"},
        [SIGN_START] = {"start", "A game can start here"},
        [SIGN_TRAP] = {"trap", "Block that moves or gives way"},
        [SIGN_DOOR] = {"door", "Door to door"},
        [SIGN_RAISED] = {"raised-door", "Raised door: climb to it"},
        [SIGN_BARRED] = {"barred-door", "Door with a portcullis"},
        [SIGN_ONE_WAY] = {"one-way-door", "No door leads back"},
        [SIGN_WRAPS] = {"wrapping-door", "Leads round to that room"},
        [SIGN_NOWHERE] = {"dead-end", "Door that leads nowhere"},
    };
    SignWords words = usual[sign];
    if (sign == SIGN_HOME) {
        g_strlcpy(words.tag, profile->words.item, sizeof words.tag);
        g_snprintf(words.meaning, sizeof words.meaning, "A %s's home", profile->words.item);
    } else if (sign >= SIGN_LANDMARK && sign < SIGN_HOME) {
        const Landmark *landmark = &profile->landmarks[sign - SIGN_LANDMARK];
        g_strlcpy(words.tag, landmark->name, sizeof words.tag);
        g_strlcpy(words.meaning, landmark->meaning, sizeof words.meaning);
    }
    return words;
}

enum { RIM = 3, LABEL_SIZE = 27, DOTS_APART = 17, LEGEND_ROW = 62 };

static void add_rimmed_pill(GArray *marks, vec2s at, float length, float radius, uint32_t colour) {
    sketch_pill(marks, at, length, radius + RIM, PAPER);
    sketch_pill(marks, at, length, radius, colour);
}

static void add_label(GArray *marks, vec2s at, const char *text, uint32_t colour) {
    add_rimmed_pill(marks, at, LABEL_SIZE * (0.72F * (float)strlen(text) - 0.6F), 19, colour);
    sketch_text(marks, MARK_CENTRED_TEXT, text, at, LABEL_SIZE, PAPER);
}

/* Corners at even angles, the first at the top. */
static void add_badge(GArray *marks, vec2s at, int corners, vec2s radius, uint32_t colour) {
    for (int rim = 1; rim >= 0; rim--) {
        const vec2s reach = glms_vec2_adds(radius, (float)(2 * RIM * rim));
        vec2s points[MARK_MOST_POINTS];
        for (int i = 0; i < corners; i++) {
            const float angle = 2 * GLM_PIf * (float)i / (float)corners;
            points[i] = v2(at.x + reach.x * sinf(angle), at.y - reach.y * cosf(angle));
        }
        sketch_shape(marks, points, corners, rim ? PAPER : colour);
    }
}

static void add_box(GArray *marks, vec2s at, float x, float y, uint32_t colour) {
    const vec2s points[] = {v2(at.x - x, at.y - y), v2(at.x + x, at.y - y), v2(at.x + x, at.y + y),
                            v2(at.x - x, at.y + y)};
    sketch_shape(marks, points, G_N_ELEMENTS(points), colour);
}

static void add_grate(GArray *marks, vec2s at, uint32_t colour) {
    add_box(marks, at, 16, 16, PAPER);
    for (int i = -1; i <= 1; i++) {
        add_box(marks, v2(at.x + 8.0F * (float)i, at.y), 1.5F, 13, colour);
        add_box(marks, v2(at.x, at.y + 8.0F * (float)i), 13, 1.5F, colour);
    }
}

/* Like the mark that the renderer puts on a trap. */
static void add_cross(GArray *marks, vec2s at, uint32_t colour) {
    add_badge(marks, at, 4, v2(30, 19), DIM_INK);
    add_box(marks, at, 19, 2, colour);
    add_box(marks, at, 3, 12, colour);
}

void sign_add(GArray *marks, Sign sign, vec2s at, const char *text) {
    const uint32_t colour = sign_colours[sign];
    switch (sign) {
    case SIGN_DOOR: break;
    case SIGN_HOME: add_badge(marks, at, 4, v2(13, 18), colour); break;
    case SIGN_TRAP: add_cross(marks, at, colour); break;
    case SIGN_RAISED: add_badge(marks, at, 3, v2(16, 18), colour); break;
    case SIGN_BARRED: add_grate(marks, at, colour); break;
    case SIGN_ONE_WAY: add_label(marks, at, "!", colour); break;
    case SIGN_NOWHERE: add_label(marks, at, "?", colour); break;
    default: add_label(marks, at, text, colour);
    }
}

void sign_add_path(GArray *marks, Sign sign, vec2s from, vec2s to, vec2s across) {
    for (int inner = 0; inner < 2; inner++) {
        const vec2s half = glms_vec2_scale(across, inner ? 0.82F : 1);
        const vec2s points[] = {glms_vec2_add(from, half), glms_vec2_add(to, half),
                                glms_vec2_sub(to, half), glms_vec2_sub(from, half)};
        const uint32_t colour = sign_colours[sign];
        sketch_shape(marks, points, G_N_ELEMENTS(points), inner ? colour >> 1 & 0x7F7F7F : colour);
    }
}

void sign_add_dots(GArray *marks, Sign sign, vec2s from, vec2s to) {
    const int count = (int)(glms_vec2_distance(from, to) / DOTS_APART);
    for (int i = 0; i < count; i++) {
        sketch_pill(marks, glms_vec2_lerp(from, to, ((float)i + 0.5F) / (float)count), 0, 3.4F,
                    sign_colours[sign]);
    }
}

GArray *signs_legend(const Profile *profile, unsigned signs) {
    GArray *marks = sketch_new();
    float y = 0;
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (!(signs >> sign & 1)) {
            continue;
        }
        if (sign >= SIGN_DOOR && sign != SIGN_BARRED) {
            sign_add_path(marks, sign, v2(-44, y), v2(44, y), v2(0, 13));
            sign_add_dots(marks, sign, v2(-44, y), v2(44, y));
        }
        sign_add(marks, sign, v2(0, y), "00");
        sketch_text(marks, MARK_TEXT, sign_words(profile, sign).meaning, v2(68, y), LABEL_SIZE,
                    PALE_INK);
        y += LEGEND_ROW;
    }
    return marks;
}

/* It lies on the ground, so it is as slanted as the rooms are. */
GArray *signs_compass(const Lens *lens) {
    GArray *marks = sketch_new();
    const float reach = 90 / lens->scale;
    const vec2s middle = lens_place(lens, 0, v3(0, 0, 0));
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const float angle = compass_angle(side);
        const vec2s tip = lens_place(lens, 0, glms_vec3_scale(way_at(angle, 0), reach));
        const uint32_t colour = side == NORTH ? sign_colours[SIGN_RAISED] : PALE_INK;
        for (int left = 0; left < 2; left++) {
            const vec3s way = way_at(angle + (left ? GLM_PI_4f : -GLM_PI_4f), 0);
            const vec2s points[] = {middle, tip,
                                    lens_place(lens, 0, glms_vec3_scale(way, reach / 4))};
            sketch_shape(marks, points, 3, left ? colour : colour >> 1 & 0x7F7F7F);
        }
        const char letter[] = {g_ascii_toupper(compass_name(side)[0]), 0};
        sketch_text(marks, MARK_CENTRED_TEXT, letter, glms_vec2_lerp(middle, tip, 1.34F),
                    LABEL_SIZE, colour);
    }
    return marks;
}

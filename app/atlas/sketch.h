/* A drawing as a GArray of Marks, back to front. The poster paints them and the atlas turns them
 * into SVG, so the two agree. */
#pragma once

#include "render3d/world.h"

#include <glib.h>

enum { MARK_MOST_POINTS = 16, MARK_MOST_BYTES = 96 };

/* Colours are 0xRRGGBB. The paper's is the renderer's backdrop by day. */
enum { PAPER = 0x191B25, PALE_INK = 0xF0E8D4, DIM_INK = 0xA0A0B4 };

typedef enum { MARK_SHAPE, MARK_TEXT, MARK_CENTRED_TEXT, MARK_ROOM } MarkKind;

typedef struct {
    MarkKind kind;
    uint32_t colour;
    int count;
    vec2s
        points[MARK_MOST_POINTS]; /* a text has one, on its baseline; a room, its plate's corner */
    float size;                   /* a text's em */
    char text[MARK_MOST_BYTES];
    const Room *room;
} Mark;

static inline vec2s v2(float x, float y) {
    return (vec2s){{x, y}};
}

GArray *sketch_new();

/* At most 4,096 pixels across. */
void sketch_shape(GArray *marks, const vec2s *points, int count, uint32_t colour);

/* A level line with round ends, `length` between their centres. With none, a disc. */
void sketch_pill(GArray *marks, vec2s middle, float length, float radius, uint32_t colour);

/* `at` is half way up the capitals. */
void sketch_text(GArray *marks, MarkKind kind, const char *text, vec2s at, float size,
                 uint32_t colour);

/* Adds other marks, scaled and then moved. */
void sketch_add(GArray *marks, const GArray *others, float scale, vec2s by);

/* Its top left and bottom right. A text's are a generous guess, since a browser picks the font. */
void mark_bounds(const Mark *mark, vec2s bounds[2]);
void sketch_bounds(const GArray *marks, vec2s bounds[2]);

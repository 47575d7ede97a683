#include "app/tiled/pictures.h"

#include <math.h>

/* As 0xRRGGBB, chosen by eye so that blocks stand out from their room. */
enum { BLACK = 0, WHITE = 0xFFFFFF, FLOOR_DARK = 0x34343E, FLOOR_LIGHT = 0x40404C, DIM = 0xA8 };
enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5 };

/* Pixels of a map, from its top left. */
typedef struct {
    int x, y;
} Pixel;

static Pixel project(int x, int y, int height) {
    return (Pixel){x + y - 2 * ROOM_CENTRE + MAP_WIDTH / 2,
                   MAP_HEIGHT / 2 - (int)floor((y - x) / 2.0) - height};
}

/* The bottom left of an object's sprite. One that is in no room has no known anchor: centre it. */
static Pixel sprite_corner(const Paints *paints, const Room *room, const SceneObject *object) {
    const Pixel base =
        project(object->position[0], object->position[1], object->position[2] - room->floor);
    for (guint i = 0; i < paints->surveyed->len; i++) {
        const SceneObject *seen = g_array_index(paints->surveyed, Room, i).objects;
        for (int slot = 0; slot < SCENE_SLOTS; slot++, seen++) {
            if (seen->graphic == object->graphic && seen->mirrored == object->mirrored) {
                return (Pixel){base.x + seen->anchor[0], base.y - seen->anchor[1]};
            }
        }
    }
    return (Pixel){base.x - paints->sprites->of[object->graphic].width / 2,
                   base.y + object->size[0] * 2 / 3};
}

static Canvas canvas_new(int width, int height) {
    return (Canvas){width, height, g_malloc0((size_t)width * height * 4)};
}

static void plot(Canvas *canvas, int x, int y, uint32_t colour) {
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height) {
        ((uint32_t *)canvas->rgba)[y * canvas->width + x] = GUINT32_TO_BE(colour << 8 | 0xFF);
    }
}

/* `origin` is where the canvas's top left lies on the map. Later slots are painted first, since a
 * figure's legs follow its body and a far post its near one. */
static void paint_objects(Canvas *canvas, Pixel origin, const Paints *paints, const Room *room,
                          uint32_t ink) {
    for (int slot = SCENE_SLOTS - 1; slot >= 0; slot--) {
        const SceneObject *object = &room->objects[slot];
        const Sprite *sprite = &paints->sprites->of[object->graphic];
        if (!object->graphic) {
            continue;
        }
        const Pixel corner = sprite_corner(paints, room, object);
        for (int y = 0; y < sprite->height; y++) {
            for (int x = 0; x < sprite->width; x++) {
                const int pixel =
                    sprite_pixel(sprite, object->mirrored ? sprite->width - 1 - x : x, y);
                if (pixel) {
                    plot(canvas, corner.x - origin.x + x, corner.y - origin.y - 1 - y,
                         pixel & PIXEL_INK ? ink : BLACK);
                }
            }
        }
    }
}

static uint32_t tint(const SceneObject *object) {
    /* By the bits of `behaviour`: red, green, blue, yellow and orange. */
    static const uint32_t tints[BEHAVIOURS] = {0xFF7878, 0x80F080, 0x78C0FF, 0xF8F070, 0xFFA848};
    const uint32_t violet = 0xD8A0FF;
    return object->behaviour ? tints[g_bit_nth_lsf(object->behaviour, -1)]
           : object->trap    ? violet
                             : WHITE;
}

static void paint_number(Canvas *canvas, Pixel centre, int number) {
    /* An octal digit to a row, from the top. */
    static const int digits[10] = {075557, 026227, 071747, 071717, 055711,
                                   074717, 074757, 071111, 075757, 075717};
    char text[12];
    const int width = g_snprintf(text, sizeof text, "%d", number) * (DIGIT_WIDTH + 1);
    for (int y = -1; y <= DIGIT_HEIGHT; y++) {
        for (int x = -1; x < width; x++) {
            const int column = x % (DIGIT_WIDTH + 1);
            const int bit = (DIGIT_HEIGHT - y) * DIGIT_WIDTH - 1 - column;
            const bool lit = x >= 0 && y >= 0 && y < DIGIT_HEIGHT && column < DIGIT_WIDTH &&
                             digits[text[x / (DIGIT_WIDTH + 1)] - '0'] >> bit & 1;
            plot(canvas, centre.x - width / 2 + x, centre.y + y, lit ? WHITE : BLACK);
        }
    }
}

Canvas paint_block(const Paints *paints, const Room *room, int number) {
    const Pixel cell = project(FIRST_CELL, FIRST_CELL, 0);
    const SceneObject *first = nullptr;
    int half_width = TILE_WIDTH / 2;
    int top = cell.y;
    for (const SceneObject *at = room->objects; at < room->objects + SCENE_SLOTS; at++) {
        if (at->graphic) {
            const Sprite *sprite = &paints->sprites->of[at->graphic];
            const Pixel corner = sprite_corner(paints, room, at);
            half_width = MAX(half_width, MAX(cell.x - corner.x, corner.x + sprite->width - cell.x));
            top = MIN(top, corner.y - sprite->height);
            first = first ? first : at;
        }
    }
    Canvas canvas = canvas_new(2 * half_width, cell.y + TILE_HEIGHT / 2 + TILE_OVERHANG - top);
    if (!first) {
        return canvas;
    }
    /* A dotted line ties a block that its type lifts to the cell that it is placed by. */
    const int lift = first->position[2] - room->floor;
    for (int y = 0; y < lift; y += 2) {
        plot(&canvas, half_width, cell.y - top - y, tint(first));
    }
    paint_objects(&canvas, (Pixel){cell.x - half_width, top}, paints, room, tint(first));
    if (number >= 0) {
        paint_number(&canvas, (Pixel){half_width, cell.y - top - lift - DIGIT_HEIGHT}, number);
    }
    return canvas;
}

static void paint_floor(Canvas *canvas, const Room *room) {
    for (int x = ROOM_CENTRE - room->half_size[0]; x < ROOM_CENTRE + room->half_size[0]; x++) {
        for (int y = ROOM_CENTRE - room->half_size[1]; y < ROOM_CENTRE + room->half_size[1]; y++) {
            const Pixel pixel = project(x, y, 0);
            plot(canvas, pixel.x, pixel.y + BACKDROP_HEADROOM - 1,
                 (x / CELL_WIDTH + y / CELL_WIDTH) % 2 ? FLOOR_LIGHT : FLOOR_DARK);
        }
    }
}

Canvas paint_backdrop(const Paints *paints, const Room *room) {
    Canvas canvas = canvas_new(MAP_WIDTH, BACKDROP_HEADROOM + MAP_HEIGHT);
    const uint32_t ink = (room->ink & 2 ? DIM << 16 : 0) | (room->ink & 4 ? DIM << 8 : 0) |
                         (room->ink & 1 ? DIM : 0);
    paint_floor(&canvas, room);
    paint_objects(&canvas, (Pixel){0, -BACKDROP_HEADROOM}, paints, room, ink);
    return canvas;
}

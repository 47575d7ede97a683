#include "render3d/model/portrait.h"

/* Where one of the specimen's two sprites goes. */
static Portrait layer_of(const Specimen *specimen, const SceneObject *object,
                         const SpriteSet *sprites) {
    int offset[3];
    for (int axis = 0; axis < 3; axis++) {
        offset[axis] = object->position[axis] - specimen->object.position[axis];
    }
    return (Portrait){sprites->of[object->graphic], offset[0] + offset[1] + object->anchor[0],
                      (offset[1] - offset[0]) / 2 + offset[2] + object->anchor[1]};
}

static void paint_layer(const Portrait *portrait, const Portrait *layer, bool mirrored) {
    const Sprite *sprite = &layer->sprite;
    for (int y = 0; y < sprite->height; y++) {
        uint8_t *row = portrait->sprite.pixels +
                       (ptrdiff_t)(y + layer->bottom - portrait->bottom) * portrait->sprite.width +
                       (layer->left - portrait->left);
        for (int x = 0; x < sprite->width; x++) {
            const uint8_t pixel =
                sprite->pixels[y * sprite->width + (mirrored ? sprite->width - 1 - x : x)];
            row[x] = pixel ? pixel | PIXEL_OPAQUE : row[x];
        }
    }
}

Portrait portrait_of(const Specimen *specimen, const SpriteSet *sprites) {
    const SceneObject *lower = &specimen->object;
    const SceneObject *upper = specimen->part.graphic ? &specimen->part : lower;
    if (upper->anchor[1] + upper->position[2] < lower->anchor[1] + lower->position[2]) {
        lower = upper;
        upper = &specimen->object;
    }
    const Portrait a = layer_of(specimen, lower, sprites);
    const Portrait b = layer_of(specimen, upper, sprites);
    Portrait portrait = {.left = MIN(a.left, b.left), .bottom = MIN(a.bottom, b.bottom)};
    Sprite *sprite = &portrait.sprite;
    sprite->width = MAX(a.left + a.sprite.width, b.left + b.sprite.width) - portrait.left;
    sprite->height = MAX(a.bottom + a.sprite.height, b.bottom + b.sprite.height) - portrait.bottom;
    sprite->pixels = g_malloc0((size_t)sprite->width * (size_t)sprite->height + 1);
    paint_layer(&portrait, &a, lower->mirrored);
    paint_layer(&portrait, &b, upper->mirrored);
    return portrait;
}

void portrait_clear(Portrait *portrait) {
    g_free(portrait->sprite.pixels);
}

uint8_t portrait_pixel(const Portrait *portrait, int x, int y) {
    return sprite_pixel(&portrait->sprite, x - portrait->left, y - portrait->bottom);
}

bool portrait_shows_body(const Portrait *portrait, int x, int y) {
    const uint8_t pixel = portrait_pixel(portrait, x, y);
    return (pixel & PIXEL_INK) ||
           (pixel && portrait_pixel(portrait, x - 1, y) && portrait_pixel(portrait, x + 1, y) &&
            portrait_pixel(portrait, x, y - 1) && portrait_pixel(portrait, x, y + 1));
}

Specimen specimen_reversed(const Specimen *specimen) {
    Specimen reversed = *specimen;
    if (specimen->object.reverse) {
        reversed.object.graphic = specimen->object.reverse;
        reversed.part.graphic = specimen->part.reverse;
    }
    return reversed;
}

char *specimen_key(const Specimen *specimen) {
    const SceneObject *object = &specimen->object;
    const SceneObject *part = specimen->part.graphic ? &specimen->part : object;
    return g_strdup_printf(
        "%d %d %d %d, %d %d %d %d, %d %d %d", object->graphic, object->mirrored, object->anchor[0],
        object->anchor[1], part->graphic, part->mirrored, part->anchor[0], part->anchor[1],
        part->position[0] - object->position[0], part->position[1] - object->position[1],
        part->position[2] - object->position[2]);
}

/* An object's whole picture: its sprite and its part's, mirrored and placed as the game does. */
#pragma once

#include "render3d/world.h"
#include "scene/sprite.h"

typedef struct {
    Sprite sprite;
    int left, bottom; /* of its first pixel, as picture_place gives them from the object's base */
} Portrait;

Portrait portrait_of(const Specimen *specimen, const SpriteSet *sprites);
void portrait_clear(Portrait *portrait);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Portrait, portrait_clear)

/* The PIXEL_ bits at a place from the object's base; 0 outside the picture. */
uint8_t portrait_pixel(const Portrait *portrait, int x, int y);

/* Whether that pixel is the object itself, and not the black line that the mask leaves round it. */
bool portrait_shows_body(const Portrait *portrait, int x, int y);

/* The specimen as the game would draw it if it faced the other way; itself, if the game has no
 * such picture. */
Specimen specimen_reversed(const Specimen *specimen);

/* Equal for specimens with the same portrait. The caller frees it. */
char *specimen_key(const Specimen *specimen);

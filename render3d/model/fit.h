/* How well a model covers its sprite, as the original camera sees it. No GL. */
#pragma once

#include "render3d/model/model.h"
#include "render3d/model/portrait.h"

/* The pixels that are compared, and the object's base among them. */
enum { FIT_SIDE = 96, FIT_BASE_X = 48, FIT_BASE_Y = 24 };
enum { FIT_SPRITE = 1, FIT_MODEL = 2 };

typedef struct {
    uint8_t pixels[FIT_SIDE][FIT_SIDE]; /* FIT_ bits, bottom row first */
    float score;                        /* intersection over union */
} Fit;

/* The sprite's one-pixel outline is not counted as part of it, so a model that covers the outline
 * loses by that. */
Fit fit_measure(const Model *model, const Specimen *specimen, const SpriteSet *sprites);

/* Small made-up scenes, and pictures of them. */
#pragma once

#include "app/headless.h"
#include "render3d/renderer.h"

/* A white, square, empty room by day, with no player. */
Scene empty_scene(void);

/* Puts a model in a slot, at x and y from the room's centre and z from its floor. */
SceneObject *put(Scene *scene, int slot, const char *model, int x, int y, int z);

typedef struct {
    Headless *context;
    SpriteSet *sprites;
    Renderer *renderer;
    int width, height;
} Studio;

/* Takes the sprites; NULL for none. */
Studio studio_open(int width, int height, SpriteSet *sprites);
void studio_close(Studio *studio);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Studio, studio_close)

/* Three bytes a pixel, top row first. Asserts that OpenGL reports no error. */
uint8_t *studio_shoot(const Studio *studio, const Scene *scene, View view, Quality quality);

/* Where two pictures differ clearly. */
typedef struct {
    int pixels;
    float x, y; /* their centre */
} Difference;

Difference difference(const Studio *studio, const uint8_t *left, const uint8_t *right);

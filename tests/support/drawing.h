/* Small made-up scenes, and pictures of them. */
#pragma once

#include "app/headless.h"
#include "render3d/renderer.h"

/* A white, square, empty room by day, with no player. */
Scene empty_scene();

/* Puts a model in a slot, at x and y from the room's centre and z from its floor. A block gets its
 * own box, and all else the player's. */
SceneObject *put(Scene *scene, int slot, const char *model, int x, int y, int z);

void turn_to(SceneObject *object, Compass facing);

/* The two posts of a door, whose sill is `z` above the floor, in this slot and the next. */
void put_door(Room *room, int slot, Compass side, int z);

/* Adds a file with that text. */
void override_with(Overrides *overrides, const char *path, const char *text);

typedef struct {
    Headless *context;
    SpriteSet *sprites;
    Overrides *overrides;
    Renderer *renderer;
    Frame
        frame; /* what the next picture is taken with: at first, fast and by the original camera */
    int width, height;
} Studio;

/* Takes the sprites; nullptr for none. */
Studio studio_open(int width, int height, SpriteSet *sprites);
void studio_close(Studio *studio);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Studio, studio_close)

/* Three bytes a pixel, top row first. Asserts that OpenGL reports no error. */
uint8_t *studio_shoot(const Studio *studio, const Scene *scene);

/* The pixel of a picture at which the studio's camera sees a point of an empty room, in game units
 * from the middle of its floor. */
const uint8_t *seen_at(const Studio *studio, const uint8_t *picture, float x, float y, float z);

/* The sum of its channels. */
int lightness(const uint8_t *pixel);

/* Where two pictures differ clearly. */
typedef struct {
    int pixels;
    float x, y; /* their centre */
} Difference;

Difference difference(const Studio *studio, const uint8_t *left, const uint8_t *right);

/* A small PNG of one colour, 0xRRGGBB. */
GBytes *plain_png(uint32_t colour);

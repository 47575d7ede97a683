/* Draws a scene as a solid, lit room. It knows nothing of the Spectrum or of any game's memory. */
#pragma once

#include "render3d/camera.h"

typedef enum { QUALITY_HIGH, QUALITY_FAST, QUALITY_COUNT } Quality;

/* Ends in NULL. */
extern const char *const quality_names[QUALITY_COUNT + 1];

typedef struct {
    const Scene *before, *now;
    float blend;    /* 0 at `before`, 1 at `now` */
    double seconds; /* drives what moves by itself, such as sparkles */
    View view;
    Quality quality;
    int width, height;
} Frame;

typedef struct Renderer Renderer;

/* Needs an OpenGL 3.3 context from now until it is freed. The sprites must last as long. */
Renderer *renderer_new(const SpriteSet *sprites);
void renderer_free(Renderer *renderer);

/* A frame goes to the framebuffer that is bound, which needs a depth buffer. It is there once
 * renderer_finish returns; in between, more can be drawn on top. */
void renderer_draw_room(Renderer *renderer, const Frame *frame);
void renderer_finish(Renderer *renderer, const Frame *frame);

/* A model by itself, seen from its front right, in a square whose top left is at x, y pixels. */
void renderer_draw_icon(Renderer *renderer, const Frame *frame, const char *model, float x, float y,
                        float size);

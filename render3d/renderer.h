/* Draws a scene as a solid room. It knows nothing of the Spectrum or of any game's memory. */
#pragma once

#include "render3d/assets.h"
#include "render3d/castle/castle.h"
#include "scene/sprite.h"

/* Ends in nullptr. */
extern const char *const quality_names[QUALITY_COUNT + 1];

typedef struct Renderer Renderer;

/* Needs an OpenGL 3.3 context from now until it is freed. The sprites and the overrides, which may
 * be nullptr, must last as long. */
Renderer *renderer_new(const SpriteSet *sprites, Overrides *overrides);
void renderer_free(Renderer *renderer);

/* A frame goes to the framebuffer that is bound, which needs depth and stencil buffers. */
void renderer_draw_room(Renderer *renderer, const Frame *frame);

/* By the castle camera, in the lit look. Of the frame's scene it takes only the clock. */
void renderer_draw_castle(Renderer *renderer, const Frame *frame, const Castle *castle);

/* One object on a scrap of floor, filling the frame. Of the frame's scene it takes only the ink and
 * the clock, and of its view only the yaw and the pitch. */
void renderer_draw_specimen(Renderer *renderer, const Frame *frame, const Specimen *specimen);

/* A texture of a model by itself, to be shown `side` pixels square. It lasts until the next call.
 */
unsigned renderer_icon(Renderer *renderer, const char *model, Quality quality, int side);

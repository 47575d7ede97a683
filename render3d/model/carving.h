/* A solid for a graphic that has no model, carved from its sprite.
 *
 * Its box is cut down to what lies within the sprite, the sprite's mirror images about the object's
 * axes, and the view from behind if there is one. Whatever that leaves of the sprite is then added
 * as rounded lumps, so the solid always covers it. With no sprite, it is the box. */
#pragma once

#include "render3d/model/model.h"
#include "render3d/model/portrait.h"

/* It is already turned and mirrored as the object is. */
Model *carve(const Specimen *specimen, const SpriteSet *sprites);

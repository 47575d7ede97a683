/* Models on the GPU, each made when it is first asked for and kept from then on. */
#pragma once

#include "render3d/assets.h"
#include "render3d/gl/objects.h"
#include "render3d/model/model.h"
#include "render3d/quality.h"
#include "scene/sprite.h"

/* Ready when zeroed. */
typedef struct {
    Model *model;
    GpuMesh gpu;
    vec3s bounds[2];
    bool shadowy; /* it is solid, and does not glow as a flame does */
} LoadedModel;

/* Takes the model, in place of any that it had. */
void loaded_model_set(LoadedModel *loaded, Model *model);
void loaded_model_clear(LoadedModel *loaded);

typedef struct Library Library;

/* The sprites and the overrides, which may be nullptr, must outlive it. */
Library *library_new(const SpriteSet *sprites, Overrides *overrides);
void library_free(Library *library);

/* nullptr if there is no such model. */
const LoadedModel *library_model(Library *library, const char *name, Quality quality);

/* The user's model for its graphic, or else the one that it names, or else nullptr. */
const LoadedModel *library_model_for(Library *library, const SceneObject *object, Quality quality);

/* A solid carved from its sprite, which needs no turning or mirroring. */
const LoadedModel *library_carving(Library *library, const Specimen *specimen);

/* Whatever `make` makes of `data`, which `key` must tell apart from all else. */
const LoadedModel *library_keep(Library *library, const char *key, Model *(*make)(const void *data),
                                const void *data);

const SpriteSet *library_sprites(const Library *library);

/* At high quality it has mipmaps, and gives linear light. */
GLuint library_texture(Library *library, GQuark name, Quality quality);

/* Whether the texture, at fast quality, is so even that its mean colour, which this sets, will do
 * in its place. */
bool library_texture_is_faint(Library *library, GQuark name, vec3s *mean);

/* The name that a user gives a model for that graphic alone; `game` is a SpriteSet's. The caller
 * frees it. */
char *model_name_for_graphic(const char *game, uint8_t graphic);

/* Parses NAME.model; nullptr if there is none. A user's file with a mistake is complained of, and
 * ours is used. Needs no GL. */
Model *model_load(const char *name, Overrides *overrides, Quality quality);

/* The models in assets/models, each parsed and sent to the GPU when it is first asked for. */
#pragma once

#include "render3d/gl/objects.h"
#include "render3d/model/model.h"

typedef struct {
    Model *model;
    GpuMesh gpu;
    vec3s bounds[2];
} LoadedModel;

typedef GHashTable ModelLibrary;

ModelLibrary *model_library_new(void);
void model_library_free(ModelLibrary *library);

/* A name with no file gives the "unknown" model, which is made to be noticed. */
const LoadedModel *model_library_get(ModelLibrary *library, const char *name);

/* Parses assets/models/NAME.model. Needs no GL. */
Model *model_load(const char *name, GError **error);

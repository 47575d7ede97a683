/* Reads the text of a model, in the format that docs/models.md describes. */
#pragma once

#include "render3d/model/model.h"

/* Gives the text of a named file, followed by a 0 byte, or NULL if there is none. */
typedef GBytes *(*ModelSource)(const char *file);

/* NULL on failure, with an error that names the file, the line and the cause. */
Model *model_parse(const char *file, ModelSource source, GError **error);

/* Reads the text of a model, in the format that docs/models.md describes. */
#pragma once

#include "render3d/assets.h"
#include "render3d/model/model.h"
#include "render3d/quality.h"

/* Each file is the user's if there is one, and otherwise our own; `overrides` may be nullptr.
 * nullptr on failure, with an error that names the file, the line and the cause. */
Model *model_parse(const char *file, const Overrides *overrides, Quality quality, GError **error);

bool model_file_exists(const char *file, const Overrides *overrides);

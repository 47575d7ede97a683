/* Reads the user's own models and textures. */
#pragma once

#include "app/failure.h"
#include "render3d/assets.h"

/* From a folder and the folders in it, or from a zip; with a nullptr path there are none. Mistakes
 * in single files become the overrides' complaints. nullptr if the whole cannot be read. */
Overrides *assets_folder_read(const char *path, GError **error);

/* Says each complaint that is new. Returns the last of them, or nullptr. */
const char *assets_folder_report(Overrides *overrides);

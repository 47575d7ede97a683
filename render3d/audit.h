/* Finds the mistakes in the user's models and textures before any is needed. No GL. */
#pragma once

#include "render3d/assets.h"

/* Reads them all, and complains also of each that replaces nothing and that nothing uses. */
void audit_overrides(Overrides *overrides);

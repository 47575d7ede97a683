/* glTF has no particles, so a model that is nothing else would not show. */
#pragma once

#include "render3d/model/model.h"

/* A solid, glowing star for each of the model's star-shaped particles. It has one joint. */
Model *stars_for(const Model *model);

/* What the games call things, for checking the user's models. */
#pragma once

#include "render3d/audit.h"

/* From every profile. The caller clears it. */
Vocabulary vocabulary_of_games();

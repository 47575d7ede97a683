/* Finds what a game can hold and its players will not thank you for. */
#pragma once

#include "app/tiled/legend.h"

/* Compares two memories of one game, and adds a sentence to `warnings` for each door that leads
 * nowhere and each other fault that `before` does not have too. */
void review_castle(const Profile *profile, const Legend *legend, const uint8_t *before,
                   const uint8_t *after, GPtrArray *warnings);

/* Writes a castle, or one room of it, as a Tiled world. docs/modding.md describes the files. */
#pragma once

#include "app/options.h"

/* For NAME.world it also writes NAME-ID.tmj for each room, NAME.tsj and NAME-pictures/. The world
 * comes last, so a failure leaves none that lists a missing map. */
bool tiled_export(const Options *options, GError **error);

/* Writes a castle, or one room of it, as a Tiled world. docs/modding.md describes the files. */
#pragma once

#include "app/files/game_file.h"
#include "app/options.h"

/* For NAME.world it also writes NAME-ID.tmj for each room, NAME.tsj and NAME-pictures/. The world
 * comes last, so a failure leaves none that lists a missing map. The file is as for gltf_export. */
bool tiled_export(const GameFile *file, const Options *options, GError **error);

/* `export` to .glb: one room, or the whole castle, as docs/exporting.md describes it. */
#pragma once

#include "app/files/game_file.h"
#include "app/options.h"

/* The file must hold a known game, with a room, and the one that --room names. */
bool gltf_export(const GameFile *file, const Options *options, GError **error);

/* `export` to .glb: one room, or the whole castle, as docs/exporting.md describes it. */
#pragma once

#include "app/options.h"

bool gltf_export(const Options *options, GError **error);

#pragma once

#include "app/options.h"

bool gltf_export(const Options *options, GError **error);

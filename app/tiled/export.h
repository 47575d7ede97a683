#pragma once

#include "app/options.h"

bool tiled_export(const Options *options, GError **error);

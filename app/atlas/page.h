/* A chart as one web page that needs no other file: assets/atlas/, filled in. */
#pragma once

#include "app/atlas/plates.h"
#include "app/failure.h"

bool page_save(const char *path, const Chart *chart, Plates *plates, GError **error);

/* A chart as one picture, with a title, a compass, a legend and an index in its corners. */
#pragma once

#include "app/atlas/plates.h"
#include "app/failure.h"

/* The chart's marks and the corners', placed on a sheet whose size it sets. No GL. */
GArray *poster_lay_out(const Chart *chart, vec2s *size);

bool poster_save(const char *path, const Chart *chart, Plates *plates, GError **error);

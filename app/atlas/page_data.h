/* What the atlas's script knows of the rooms. */
#pragma once

#include "app/atlas/chart.h"

/* A JSON list that is safe within a <script>. Each room is json_of_room's, with the `signs` of the
 * room and of each exit, the name of its `ink`, and its `charms`. The caller frees it. */
char *page_data(const Chart *chart);

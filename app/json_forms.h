/* Scenes and rooms as JSON, in the shapes that docs/commands.md gives. */
#pragma once

#include "app/ticker.h"

#include <jansson.h>
#include <stdio.h>

/* Writes one line. False if the stream has failed. */
bool json_write_tick(FILE *stream, const Scene *scene, TickStamp stamp);

json_t *json_of_room(const Room *room);

/* Scenes and rooms as JSON, in the shapes that docs/commands.md gives. */
#pragma once

#include "app/ticker.h"

#include <jansson.h>
#include <stdio.h>

json_t *json_of_room_id(uint8_t id);
json_t *json_of_triple(const uint8_t bytes[3]);

json_t *json_of_tick(const Scene *scene, TickStamp stamp);

/* Writes one line. False if the stream has failed. */
bool json_write_tick(FILE *stream, const Scene *scene, TickStamp stamp);

json_t *json_of_room(const Room *room);

/* Scenes and rooms as JSON, in the shapes that docs/commands.md gives. */
#pragma once

#include "scene/scene.h"

#include <jansson.h>
#include <stdio.h>

typedef struct {
    uint64_t tick;
    uint64_t tstates;  /* emulated, since the file was opened */
    uint64_t shown_at; /* in T-states of play */
    bool game_over;    /* since the tick before */
} TickStamp;

/* Writes one line. False if the stream has failed. */
bool json_write_tick(FILE *stream, const Scene *scene, TickStamp stamp);

json_t *json_of_room(const Room *room);

/* Reads a Tiled world into room entries. It needs no running game, only a Legend. */
#pragma once

#include "app/failure.h"
#include "app/tiled/legend.h"

typedef struct {
    GArray *entries;    /* RoomEntry, each of which passes room_entry_check, in the world's order */
    bool keeps_others;  /* it is a part of a castle: the rooms that it lacks are not deleted */
    GPtrArray *paths;   /* of every file that was read */
    GPtrArray *remarks; /* what the user may not have meant, a sentence to each */
} World;

/* A room's id is its map's place in the world, whatever the file is called. */
World *world_read(const char *path, const Legend *legend, GError **error);

void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

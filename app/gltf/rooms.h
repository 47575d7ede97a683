/* Rooms as glTF nodes: one for each of the game's objects, and a group for the scenery that is
 * ours. It needs a GL context until it is freed, as a Library does. */
#pragma once

#include "app/gltf/glb.h"
#include "render3d/assets.h"
#include "scene/scene.h"
#include "scene/sprite.h"

typedef struct RoomWriter RoomWriter;

/* What it is given must outlive it. With `lamps`, torches and the like give light. */
RoomWriter *room_writer_new(Glb *glb, const SpriteSet *sprites, Overrides *overrides, bool lamps);
void room_writer_free(RoomWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoomWriter, room_writer_free)

/* Adds a room with the middle of its floor at that place in our world, and gives its node. */
int room_writer_add(RoomWriter *writer, const Room *room, vec3s place);

#include "hook/editing/refit.h"

#include "hook/editing/room_encoder.h"
#include "hook/pilot.h"
#include "hook/rooms.h"

#include <string.h>

static bool holds_table(const Game *game, GBytes *table) {
    g_autofree uint8_t *copy = g_memdup2(game->spectrum.memory, MEMORY_SIZE);
    room_table_write(game->profile, copy, table);
    return memcmp(copy, game->spectrum.memory, MEMORY_SIZE) == 0;
}

static int send_charms_home(Game *game, const GArray *rooms) {
    g_autoptr(GArray) homes = rooms_charm_homes(game->profile, game->spectrum.memory);
    int moved = 0;
    for (guint i = 0; i < homes->len; i++) {
        const CharmHome *home = &g_array_index(homes, CharmHome, i);
        uint8_t *charm = game->spectrum.memory + home->address;
        if (charm[0] && !rooms_find(rooms, charm[CHARM_NOW + PLACE_ROOM]) &&
            rooms_find(rooms, home->room)) {
            memcpy(charm + CHARM_NOW, charm + CHARM_HOME, PLACE_BYTES);
            moved++;
        }
    }
    return moved;
}

static const Room *room_or_start(const Game *game, const GArray *rooms, uint8_t id) {
    const Room *room = rooms_find(rooms, id);
    for (int start = 0; !room && start <= UINT8_MAX; start++) {
        if (room_is_start(game->profile, game->spectrum.memory, start)) {
            room = rooms_find(rooms, start);
        }
    }
    return room;
}

/* From the sample point, or the pause that follows it. */
static bool refit_in_room(Game *game, GBytes *table, Refit *refit) {
    uint8_t *memory = game->spectrum.memory;
    const uint8_t here = memory[game->profile->at.objects + RECORD_ROOM];
    g_autoptr(GArray) before = room_table_read(game->profile, memory);
    room_table_write(game->profile, memory, table);
    g_autoptr(GArray) after = room_table_read(game->profile, memory);
    g_autoptr(GArray) rooms = rooms_decode(game->profile, memory);
    const RoomEntry *was = room_entries_find(before, here);
    const RoomEntry *now = room_entries_find(after, here);
    if (!was || !now || !room_entries_equal(was, now)) {
        const Room *room = room_or_start(game, rooms, here);
        /* The step lets the game note where the charms of the old room lie. */
        if (!room || !pilot_send_to_room(game, room) || !game_step(game, (Probes){})) {
            return false;
        }
        refit->entered = room->id;
    }
    refit->charms_moved = send_charms_home(game, rooms);
    return true;
}

bool refit_rooms(Game *game, GBytes *table, Refit *refit) {
    *refit = (Refit){.entered = -1};
    if (holds_table(game, table)) {
        return true;
    }
    /* A snapshot may be from the middle of the builder, which is reading the old table. */
    if (game->mode == GAME_IN_ROOM) {
        game_step(game, (Probes){});
    }
    if (!room_table_fits(game->profile, game->spectrum.memory, table)) {
        return false; /* it has written over its own code */
    }
    if (game->mode != GAME_ON_SCREEN) {
        return refit_in_room(game, table, refit);
    }
    room_table_write(game->profile, game->spectrum.memory, table);
    return true;
}

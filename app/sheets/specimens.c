#include "app/sheets/specimens.h"

#include "hook/survey/survey.h"

#include <string.h>

enum { CLEAR_OF_THE_FLOOR = 60, WATCHED_TICKS = 48 };

static bool has_graphic(const GArray *specimens, uint8_t graphic) {
    for (guint i = 0; i < specimens->len; i++) {
        if (g_array_index(specimens, Specimen, i).object.graphic == graphic) {
            return true;
        }
    }
    return false;
}

/* A figure that comes in two parts, as the player does, cannot be planted by itself. */
static bool stands_alone(const GArray *specimens, const GraphicRun *run) {
    bool alone = run->model && run->role != ROLE_ARCH && !run->form;
    for (guint i = 0; alone && i < specimens->len; i++) {
        const Specimen *specimen = &g_array_index(specimens, Specimen, i);
        alone = !specimen->part.graphic || strcmp(specimen->object.model, run->model) != 0;
    }
    return alone;
}

static int free_slot(const Game *game) {
    for (int slot = game->profile->first_room_slot; slot < game->profile->slots; slot++) {
        if (!game->scene.room.objects[slot].graphic) {
            return slot;
        }
    }
    return -1;
}

/* Only a thing's own update routine knows its anchor, so it is put in a copy of the room and
 * watched. One that gets no anchor so, or turns into something else at once, is left out. */
static void plant(const Game *game, int slot, uint8_t graphic, GArray *specimens) {
    const Room *room = &game->scene.room;
    const uint8_t record[RECORD_BYTES] = {graphic,
                                          [RECORD_POSITION] = ROOM_CENTRE,
                                          ROOM_CENTRE,
                                          room->floor + CLEAR_OF_THE_FLOOR,
                                          [RECORD_SIZE] = 8,
                                          8,
                                          12,
                                          [RECORD_ROOM] = room->id};
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    memcpy(copy->spectrum.memory + game->profile->at.objects + (ptrdiff_t)slot * RECORD_BYTES,
           record, sizeof record);
    const SceneObject *object = &copy->scene.room.objects[slot];
    const char *model = profile_graphic(game->profile, graphic)->model;
    Compass facing = profile_describe(game->profile, record).facing;
    for (int tick = 0; tick < WATCHED_TICKS && game_step(copy, (Probes){}) &&
                       g_strcmp0(object->model, model) == 0;
         tick++) {
        /* An anchor lags a tick behind a turn. */
        const bool anchored = (object->anchor[0] || object->anchor[1]) && object->facing == facing;
        facing = object->facing;
        if (anchored && !has_graphic(specimens, object->graphic)) {
            const Specimen specimen = {.object = *object};
            g_array_append_val(specimens, specimen);
        }
    }
}

GArray *specimens_gather(const Game *game) {
    GArray *specimens = survey_specimens(game);
    const int slot = game->has_scene ? free_slot(game) : -1;
    for (const GraphicRun *run = game->profile->runs; slot >= 0 && run->kind; run++) {
        const bool wanted = stands_alone(specimens, run);
        for (int graphic = run->first; wanted && graphic <= run->last; graphic++) {
            if (!has_graphic(specimens, (uint8_t)graphic)) {
                plant(game, slot, (uint8_t)graphic, specimens);
            }
        }
    }
    return specimens;
}

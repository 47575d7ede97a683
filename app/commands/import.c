#include "app/commands/commands.h"
#include "app/files/output.h"
#include "app/opening.h"
#include "app/tiled/reader.h"
#include "app/tiled/review.h"
#include "emu/formats/snapshot.h"
#include "hook/editing/refit.h"
#include "hook/rooms.h"

#include <stdio.h>

enum { MOST_ROOMS_NAMED = 12 };

/* The game's rooms keep their order, and those that are unchanged their very bytes. */
static GArray *merge(const GArray *old, const World *world) {
    GArray *merged = g_array_new(FALSE, FALSE, sizeof(RoomEntry));
    for (guint i = 0; i < old->len; i++) {
        const RoomEntry *was = &g_array_index(old, RoomEntry, i);
        const RoomEntry *now = room_entries_find(world->entries, was->id);
        if ((now || world->keeps_others) && !room_entries_find(merged, was->id)) {
            g_array_append_vals(merged, now && !room_entries_equal(was, now) ? now : was, 1);
        }
    }
    for (int id = 0; id <= UINT8_MAX; id++) {
        const RoomEntry *now = room_entries_find(world->entries, id);
        if (now && !room_entries_find(old, id)) {
            g_array_append_vals(merged, now, 1);
        }
    }
    return merged;
}

/* Such as "changed 0x0E, 0x10; deleted 0x21". The caller frees it. */
static char *describe_changes(const GArray *old, const GArray *entries) {
    static const char *const verbs[] = {"changed", "added", "deleted"};
    GString *text = g_string_new("");
    for (int verb = 0; verb < (int)G_N_ELEMENTS(verbs); verb++) {
        int count = 0;
        for (int id = 0; id <= UINT8_MAX; id++) {
            const RoomEntry *was = room_entries_find(old, id);
            const RoomEntry *now = room_entries_find(entries, id);
            const bool fits[] = {was && now && !room_entries_equal(was, now), !was && now,
                                 was && !now};
            if (fits[verb] && ++count == 1) {
                g_string_append_printf(text, "%s%s 0x%02X", text->len ? "; " : "", verbs[verb], id);
            } else if (fits[verb] && count <= MOST_ROOMS_NAMED) {
                g_string_append_printf(text, ", 0x%02X", id);
            }
        }
        if (count > MOST_ROOMS_NAMED) {
            g_string_append_printf(text, " and %d more", count - MOST_ROOMS_NAMED);
        }
    }
    return g_string_free(text->len ? text : g_string_assign(text, "no room changed"), FALSE);
}

static bool has_start_rooms(const Game *game, const char *path, const GArray *entries,
                            GError **error) {
    for (int id = 0; id <= UINT8_MAX; id++) {
        if (room_is_start(game->profile, game->spectrum.memory, id) &&
            !room_entries_find(entries, id)) {
            return fail(error,
                        "%s: has no room 0x%02X, and a game can start there. Put a map back in "
                        "its place",
                        path, id);
        }
    }
    return true;
}

static void tell(const char *path, const World *world, const Refit *refit) {
    for (guint i = 0; i < world->remarks->len; i++) {
        say("%s: warning: %s.", path, (const char *)world->remarks->pdata[i]);
    }
    if (refit->entered >= 0) {
        say("The player's room has changed, so the game goes on from a door of room 0x%02X.",
            refit->entered);
    }
    if (refit->charms_moved > 0) {
        say("Charms sent home from rooms that are gone: %d.", refit->charms_moved);
    }
}

static bool import_world(const Options *options, GameFile *file, const Legend *legend, World *world,
                         GError **error) {
    Game *game = &file->game;
    g_autofree uint8_t *before = g_memdup2(game->spectrum.memory, MEMORY_SIZE);
    g_autoptr(GArray) old = room_table_read(game->profile, before);
    g_autoptr(GArray) entries = merge(old, world);
    g_autofree char *changes = describe_changes(old, entries);
    if (!has_start_rooms(game, options->game, entries, error)) {
        return false;
    }
    g_autoptr(GError) cause = nullptr;
    g_autoptr(GBytes) table = room_table_encode(&legend->limits, entries, &cause);
    if (!table) {
        return fail(error, "%s: %s (%s)", options->game, cause->message, changes);
    }
    Refit refit;
    if (!refit_rooms(game, table, &refit)) {
        return fail_stuck(file, error);
    }
    g_autoptr(GBytes) szx = snapshot_save(&game->spectrum);
    if (!output_bytes(options->output, szx, error)) {
        return false;
    }
    review_castle(game->profile, legend, before, game->spectrum.memory, world->remarks);
    tell(options->game, world, &refit);
    const int used = (int)g_bytes_get_size(table);
    printf("%u rooms, %d of %d bytes used, %d free; %s\n", entries->len, used, legend->limits.bytes,
           legend->limits.bytes - used, changes);
    return true;
}

bool command_import(const Options *options, GError **error) {
    Options opening = *options;
    opening.game = options->into;
    g_autoptr(GameFile) file = open_game(&opening, nullptr, error);
    if (!file || !game_file_is_known(file, error)) {
        return false;
    }
    if (!room_encoder_suits(file->game.profile)) {
        return fail(error,
                    "%s: holds %s, whose table of rooms has a form that can be exported but not "
                    "imported. `import` takes Knight Lore and Broomhold",
                    file->path, file->game.profile->title);
    }
    g_autofree Legend *legend = legend_new(file->game.profile, file->game.spectrum.memory);
    g_autoptr(World) world = world_read(options->game, legend, error);
    return world &&
           output_spares(options->output, (const char *const *)world->paths->pdata,
                         (int)world->paths->len, error) &&
           import_world(options, file, legend, world, error);
}

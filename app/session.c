#include "app/session.h"

#include "app/files/keys_file.h"
#include "app/files/output.h"
#include "hook/pilot.h"
#include "hook/rooms.h"

GameFile *open_game(const Options *options, GError **error) {
    g_autoptr(GameFile) file = game_file_open(options->game, options->rom, error);
    if (!file) {
        return NULL;
    }
    const char *inputs[] = {file->path, file->rom_path, options->keys};
    const char *outputs[] = {options->output, options->save, options->screen, options->wav,
                             options->trace};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        if (!output_spares_inputs(outputs[i], inputs, G_N_ELEMENTS(inputs), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&file);
}

const Room *chosen_room(const GameFile *file, const GArray *rooms, int id, GError **error) {
    const Room *room = rooms_find(rooms, (uint8_t)id);
    if (!room) {
        fail(error, "%s: has no room 0x%02X. `filmation rooms` lists those that it has", file->path,
             id);
    }
    return room;
}

static bool fail_stuck(const GameFile *file, GError **error) {
    return fail(error,
                "%s: the game does not reach a room; it may have crashed. Try another snapshot",
                file->path);
}

bool enter_room(GameFile *file, int room, GError **error) {
    Game *game = &file->game;
    if (!game_file_is_known(file, error)) {
        return false;
    }
    if (room == NOT_GIVEN) {
        return pilot_start(game) || fail_stuck(file, error);
    }
    g_autoptr(GArray) rooms = rooms_decode(game->profile, game->spectrum.memory);
    const Room *target = chosen_room(file, rooms, room, error);
    return target && (pilot_send_to_room(game, target) || fail_stuck(file, error));
}

static bool refuse_pauses(const Session *session, const char *path, GError **error) {
    for (guint i = 0; i < session->keys->len; i++) {
        const KeysEntry *entry = &g_array_index(session->keys, KeysEntry, i);
        if (session->file->game.profile->pauses(entry->keys)) {
            return fail(error,
                        "%s, line %d: these keys would pause the game, and ticks stop while it is "
                        "paused. Leave out SPACE and CAPS, or use `run`",
                        path, entry->line);
        }
    }
    return true;
}

Session *session_open(const Options *options, GError **error) {
    g_autoptr(Session) session = g_new0(Session, 1);
    session->pace = options->pace;
    session->edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    session->file = open_game(options, error);
    session->keys = session->file ? keys_file_read(options->keys, error) : NULL;
    if (!session->keys) {
        return NULL;
    }
    session->opened_at = spectrum_now(&session->file->game.spectrum);
    const bool ready = enter_room(session->file, options->room, error) &&
                       refuse_pauses(session, options->keys, error);
    return ready ? g_steal_pointer(&session) : NULL;
}

void session_free(Session *session) {
    g_clear_pointer(&session->file, game_file_free);
    g_clear_pointer(&session->keys, g_array_unref);
    g_array_unref(session->edges);
    g_free(session);
}

static bool step(Session *session) {
    Game *game = &session->file->game;
    game->spectrum.keys = keys_at(session->keys, session->tick);
    const PacedStep paced = pace_step(session->pace, game, (Probes){.speaker = session->edges});
    session->shown_at += paced.sampled ? paced.tstates : 0;
    return paced.sampled;
}

bool session_tick(Session *session, GError **error) {
    Game *game = &session->file->game;
    session->before = game->scene;
    session->restarted = !step(session);
    if (session->restarted && !(pilot_start(game) && step(session))) {
        return fail_stuck(session->file, error);
    }
    session->tick++;
    return true;
}

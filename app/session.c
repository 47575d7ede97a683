#include "app/session.h"

#include "app/files/keys_file.h"
#include "hook/pilot.h"

/* The pause key is looked at after a tick's sample, so the keys at time N stop tick N + 1. */
static bool refuse_pauses(const Session *session, const Options *options, GError **error) {
    for (guint i = 0; i < session->keys->len; i++) {
        const KeysEntry *entry = &g_array_index(session->keys, KeysEntry, i);
        const bool reached = options->ticks == NOT_GIVEN || entry->time < (uint64_t)options->ticks;
        if (reached && session->file->game.profile->pauses(entry->keys)) {
            return fail(error,
                        "%s, line %d: these keys would pause the game, and ticks stop while it is "
                        "paused. Leave out SPACE and CAPS, or use `run`",
                        options->keys, entry->line);
        }
    }
    return true;
}

Session *session_open(const Options *options, GError **error) {
    g_autoptr(Session) session = g_new0(Session, 1);
    session->file = open_game(options, nullptr, error);
    session->keys = session->file ? keys_file_read(options->keys, error) : nullptr;
    if (!session->keys || !enter_room(session->file, options->room, error) ||
        !refuse_pauses(session, options, error)) {
        return nullptr;
    }
    session->ticker = ticker_new(&session->file->game, options->pace);
    return g_steal_pointer(&session);
}

void session_free(Session *session) {
    g_clear_pointer(&session->file, game_file_free);
    g_clear_pointer(&session->keys, g_array_unref);
    ticker_clear(&session->ticker);
    g_free(session);
}

bool session_tick(Session *session, GError **error) {
    Ticker *ticker = &session->ticker;
    const KeySet keys = keys_at(session->keys, ticker->last.stamp.tick);
    return ticker_step(ticker, keys, nullptr) ||
           (pilot_start(ticker->game) && ticker_step(ticker, keys, nullptr)) ||
           fail_stuck(session->file, error);
}

#include "app/commands/commands.h"
#include "app/json_forms.h"
#include "app/session.h"

bool command_trace(const Options *options, GError **error) {
    g_autoptr(Session) session = session_open(options, error);
    if (!session) {
        return false;
    }
    const Game *game = &session->file->game;
    while (session->tick < (uint64_t)options->ticks) {
        if (!session_tick(session, error)) {
            return false;
        }
        const TickStamp stamp = {session->tick, spectrum_now(&game->spectrum) - session->opened_at,
                                 session->shown_at, session->restarted};
        if (!json_write_tick(stdout, &game->scene, stamp)) {
            break; /* main reports a failed output */
        }
    }
    return true;
}

#include "app/commands/commands.h"
#include "app/json_forms.h"
#include "app/session.h"

bool command_trace(const Options *options, GError **error) {
    g_autoptr(Session) session = session_open(options, error);
    if (!session) {
        return false;
    }
    const Ticker *ticker = &session->ticker;
    while (ticker->last.stamp.tick < (uint64_t)options->ticks) {
        if (!session_tick(session, error)) {
            return false;
        }
        if (!json_write_tick(stdout, &ticker->game->scene, ticker->last.stamp)) {
            break; /* main reports a failed output */
        }
    }
    return true;
}

#include "app/commands/commands.h"
#include "app/json_forms.h"
#include "app/progress.h"
#include "app/session.h"

#include <sys/stat.h>
#include <unistd.h>

bool command_trace(const Options *options, GError **error) {
    g_autoptr(Session) session = session_open(options, error);
    if (!session) {
        return false;
    }
    const Ticker *ticker = &session->ticker;
    struct stat facts; /* whatever reads a pipe may be writing to the terminal itself */
    const bool unseen = fstat(STDOUT_FILENO, &facts) == 0 && S_ISREG(facts.st_mode);
    while (ticker->last.stamp.tick < (uint64_t)options->ticks) {
        if (!session_tick(session, error)) {
            return false;
        }
        if (!json_write_tick(stdout, &ticker->game->scene, ticker->last.stamp)) {
            break; /* main reports a failed output */
        }
        if (unseen) {
            progress_show("Tracing", (float)ticker->last.stamp.tick / (float)options->ticks);
        }
    }
    return true;
}

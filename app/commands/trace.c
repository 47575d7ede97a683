#include "app/commands/commands.h"
#include "app/json_forms.h"
#include "app/progress.h"
#include "app/session.h"

#include <sys/stat.h>
#include <unistd.h>

enum { BATCH_TICKS = 64 };

typedef struct {
    Session *session;
    uint64_t last_tick; /* of the whole trace */
    Scene scenes[BATCH_TICKS];
    TickStamp stamps[BATCH_TICKS];
    int count;
    GError *error; /* what stopped the game after those */
} Batch;

static void *play_batch(void *data) {
    Batch *batch = data;
    const Ticker *ticker = &batch->session->ticker;
    for (batch->count = 0;
         batch->count < BATCH_TICKS && ticker->last.stamp.tick < batch->last_tick &&
         session_tick(batch->session, &batch->error);
         batch->count++) {
        batch->scenes[batch->count] = ticker->game->scene;
        batch->stamps[batch->count] = ticker->last.stamp;
    }
    return nullptr;
}

static bool write_batch(const Batch *batch) {
    bool written = true;
    for (int i = 0; written && i < batch->count; i++) {
        written = json_write_tick(stdout, &batch->scenes[i], batch->stamps[i]);
    }
    return written;
}

/* Writing a tick takes about as long as playing it, so one batch is played while the last is
 * written. */
bool command_trace(const Options *options, GError **error) {
    g_autoptr(Session) session = session_open(options, error);
    if (!session) {
        return false;
    }
    struct stat facts; /* whatever reads a pipe may be writing to the terminal itself */
    const bool unseen = fstat(STDOUT_FILENO, &facts) == 0 && S_ISREG(facts.st_mode);
    g_autofree Batch *batches = g_new0(Batch, 2);
    Batch *played = &batches[0];
    Batch *next = &batches[1];
    played->session = next->session = session;
    played->last_tick = next->last_tick = (uint64_t)options->ticks;
    bool written = true; /* main reports a failed output */
    do {
        GThread *player = g_thread_new("player", play_batch, next);
        written = write_batch(played);
        g_thread_join(player);
        Batch *const spare = played;
        played = next;
        next = spare;
        if (unseen && played->count > 0) {
            progress_show("Tracing", (float)played->stamps[0].tick / (float)options->ticks);
        }
    } while (written && played->count == BATCH_TICKS);
    if (written) {
        write_batch(played);
    }
    if (played->error) {
        g_propagate_error(error, played->error);
    }
    return !played->error;
}

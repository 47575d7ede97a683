#include "app/progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

static const gint64 microseconds_apart = 80000;

/* There is one terminal, so there is one of each. */
static gint64 due_at;
static bool showing;

void progress_show(const char *doing, float share) {
    const gint64 now = g_get_monotonic_time();
    if (now < due_at) {
        return;
    }
    if (due_at > 0 && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%s: %d%%\033[K", doing, (int)(100 * share));
        showing = true;
    }
    due_at = now + microseconds_apart;
}

void progress_end() {
    fputs(showing ? "\r\033[K" : "", stderr);
    showing = false;
    due_at = 0;
}

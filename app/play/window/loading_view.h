/* Shows a tape loading in the window, which it opens for that if it must. */
#pragma once

#include "app/play/window/window.h"
#include "hook/loading.h"

/* Ready when zeroed, but for the size. */
typedef struct {
    int size[2];
    GLFWwindow *window; /* the caller's, once there is one */
    gint64 due_at;      /* of the next frame, in microseconds */
} LoadingView;

LoadWatcher loading_view_watcher(LoadingView *view);

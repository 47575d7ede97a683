/* An OpenGL 3.3 context that needs no display, with a framebuffer bound. */
#pragma once

#include "app/failure.h"

typedef struct Headless Headless;

Headless *headless_new(int width, int height, GError **error);
void headless_free(Headless *headless);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Headless, headless_free)

/* Finds the mistakes in the user's models and textures before any is needed. No GL. */
#pragma once

#include "render3d/assets.h"

/* The names that mean something to some game. The strings are constants. */
typedef struct {
    GPtrArray *games; /* that may begin the name of a graphic's own model */
    GPtrArray *poses;
} Vocabulary;

void vocabulary_clear(Vocabulary *vocabulary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Vocabulary, vocabulary_clear)

/* Reads them all. Complains also of each that replaces nothing and that nothing uses, and of each
 * pose that nothing strikes. */
void audit_overrides(Overrides *overrides, const Vocabulary *vocabulary);

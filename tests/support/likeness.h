/* Our pictures of any game, against what the game itself draws. */
#pragma once

#include "hook/game.h"

#include <glib.h>

/* F1 scores of ink pixels, over a game's rooms. */
typedef struct {
    double worst, median;
} Likeness;

/* Whether a pixel of the Spectrum's screen, from its top left, is clear of the status panel. */
typedef bool (*ShowsRoom)(int x, int y);

/* Visits every room of a started game, and compares the classic look from the original camera with
 * the Spectrum's screen, at both qualities. Prints the figures, and expects at least these. */
void expect_classic_likeness(Game *game, ShowsRoom shows_room, Likeness least);

/* Expects each of survey_specimens to be known and to have a model, and each solid one to fit its
 * sprite as well as `least_fit` says, at both qualities. */
void expect_models_to_fit(const Game *game, const GArray *specimens,
                          float (*least_fit)(const SceneObject *object));

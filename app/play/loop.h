/* A run of `play` from its start to its end, a frame at a time. It is told of the time here and of
 * each event in events.h, so tests can be its clock and its devices. It needs an OpenGL context. */
#pragma once

#include "app/play/play.h"

/* Takes the file and the sound, which may be nullptr. `trace` and `overrides` stay the caller's. */
Play *play_new(GameFile *file, const Options *options, Overrides *overrides, FILE *trace,
               Sound *sound);

/* Saves the game. */
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* Runs what has fallen due by `now`, in seconds. Gives how long it is until there is next anything
 * to do or to draw if no event comes; 0 for as soon as the display allows. */
double play_advance(Play *play, double now);

void play_draw(Play *play, int width, int height);

/* Tells how long that took, once it is finished. Only while play_measures_frames. */
bool play_measures_frames(const Play *play);
void play_count_frame(Play *play, double seconds);

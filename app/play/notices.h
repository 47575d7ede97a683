/* The line at the foot of the window: what play_notify has just said, or else what holds for now.
 */
#pragma once

#include "app/play/play.h"

void notices_draw(Play *play, Overlay *overlay, int width, int height);

/* Of the passing notice. NAN until that has been drawn. */
double notices_seconds_to_fade(const Play *play);

/* The lines of a model file that add light to it. Each takes the words after the first. */
#pragma once

#include "render3d/model/model.h"
#include "render3d/model/words.h"

bool effects_parse_light(Model *model, Words *words);
bool effects_parse_particles(Model *model, Words *words);

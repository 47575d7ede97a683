/* Finds what is under the pointer. No GL. */
#pragma once

#include "render3d/camera.h"

/* The slot of the nearest box at that pixel of a picture of that size, or -1. */
int pick_object(const Room *room, const Shot *shot, vec2s size, vec2s pixel);

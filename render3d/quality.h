/* How a room is to be drawn. */
#pragma once

typedef enum { QUALITY_HIGH, QUALITY_FAST, QUALITY_COUNT } Quality;

#include "app/pace.h"

const char *const pace_names[PACE_COUNT + 1] = {"steady", "original", nullptr};

/* Edges further apart than half a cycle at 40 Hz are not part of one note. */
enum { LONGEST_HALF_CYCLE = TSTATES_PER_SECOND / 80, SHORTENED_SILENCE = TSTATES_PER_SECOND / 500 };

uint64_t pace_arrange(Pace pace, int tick_rate, GArray *edges, uint64_t from, uint64_t to) {
    uint64_t previous = from;
    uint64_t heard = 0;
    for (guint i = 0; i < edges->len; i++) {
        SpeakerEdge *edge = &g_array_index(edges, SpeakerEdge, i);
        const uint64_t gap = edge->time - previous;
        const bool silence = i == 0 || gap > LONGEST_HALF_CYCLE;
        heard += pace == PACE_STEADY && silence ? MIN(gap, SHORTENED_SILENCE) : gap;
        previous = edge->time;
        edge->time = heard;
    }
    return pace == PACE_STEADY ? MAX(heard, (uint64_t)(TSTATES_PER_SECOND / tick_rate)) : to - from;
}

#include "app/pace.h"

const char *const pace_names[PACE_COUNT + 1] = {"steady", "original", NULL};

/* Edges further apart than half a cycle at 40 Hz are not part of one note. */
enum { LONGEST_HALF_CYCLE = TSTATES_PER_SECOND / 80, SHORTENED_SILENCE = TSTATES_PER_SECOND / 500 };

uint64_t pace_arrange(Pace pace, GArray *edges, uint64_t from, uint64_t to) {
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
    return pace == PACE_STEADY ? MAX(heard, STEADY_TICK_TSTATES) : to - from;
}

PacedStep pace_step(Pace pace, Game *game, Probes probes) {
    const uint64_t from = spectrum_now(&game->spectrum);
    const Pace applied = game->mode == GAME_IN_ROOM ? pace : PACE_ORIGINAL;
    g_array_set_size(probes.speaker, 0);
    const bool sampled = game_step(game, probes);
    return (PacedStep){sampled,
                       pace_arrange(applied, probes.speaker, from, spectrum_now(&game->spectrum))};
}

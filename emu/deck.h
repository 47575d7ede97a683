/* A cassette player, wired to the EAR socket. It waits at the end of each silence until it is told
 * to go on, as its user would hold it for a program that is busy. */
#pragma once

#include "emu/pulses.h"
#include "emu/ula.h"

typedef enum { DECK_WAITS, DECK_PLAYS, DECK_HAS_ENDED } DeckState;

enum { DECK_SILENCE = TSTATES_PER_SECOND / 10 };

typedef struct Deck {
    const Tape *tape;
    DeckState state;
    size_t next;      /* the pulse that is to begin */
    uint64_t next_at; /* as spectrum_now, while it plays */
    uint64_t played;  /* T-states of tape, to the end of the present pulse */
    uint8_t banks;    /* a bit for each that the program has asked a 128K machine for */
} Deck;

static inline void deck_play(Deck *deck, uint64_t now) {
    deck->state = DECK_PLAYS;
    deck->played += deck->tape->pulses[deck->next];
    deck->next_at = now + deck->tape->pulses[deck->next++];
}

/* Winds on to that time, which must not be before the last. */
static inline bool deck_level(Deck *deck, uint64_t now) {
    while (deck->state == DECK_PLAYS && now >= deck->next_at) {
        if (deck->next == deck->tape->count) {
            deck->state = DECK_HAS_ENDED;
        } else if (deck->tape->pulses[deck->next - 1] >= DECK_SILENCE) {
            deck->state = DECK_WAITS;
        } else {
            deck_play(deck, deck->next_at);
        }
    }
    return deck->next > 0 && deck->next % 2 == 0;
}

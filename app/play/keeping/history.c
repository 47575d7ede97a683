#include "app/play/keeping/history.h"

#include <string.h>
#include <zlib.h>

enum { STEPS_APART = 16 }; /* a seek runs up to this many, which takes some 3 ms */

/* All that a step changes. */
typedef struct {
    Game game;
    Progress progress;
} Moment;

typedef struct {
    uint64_t position;
    bool jump;
    GBytes *packed; /* where it differs from the base, deflated */
} Mark;

struct History {
    Moment base;
    GArray *marks; /* Mark */
    GArray *keys;  /* KeySet: of the step from each position, from `keys_from` */
    uint64_t keys_from, position;
    size_t packed_bytes;
};

static void capture(Moment *moment, const Ticker *ticker) {
    moment->game = *ticker->game;
    moment->progress = ticker->last;
}

static void take_difference(const History *history, Moment *moment) {
    for (size_t i = 0; i < sizeof *moment; i++) {
        ((uint8_t *)moment)[i] ^= ((const uint8_t *)&history->base)[i];
    }
}

static Mark *mark_at(const History *history, guint index) {
    return &g_array_index(history->marks, Mark, index);
}

static void forget_marks(History *history, guint first, guint count) {
    for (guint i = first; i < first + count; i++) {
        history->packed_bytes -= g_bytes_get_size(mark_at(history, i)->packed);
        g_bytes_unref(mark_at(history, i)->packed);
    }
    g_array_remove_range(history->marks, first, count);
}

static void add_mark(History *history, const Ticker *ticker, bool jump) {
    g_autofree Moment *moment = g_new0(Moment, 1);
    capture(moment, ticker);
    take_difference(history, moment);
    uLongf size = compressBound(sizeof *moment);
    g_autofree Bytef *packed = g_malloc(size);
    compress2(packed, &size, (const Bytef *)moment, sizeof *moment, Z_BEST_SPEED);
    const Mark mark = {history->position, jump, g_bytes_new(packed, size)};
    g_array_append_val(history->marks, mark);
    history->packed_bytes += size;

    /* A sixteenth at a time, so that the arrays are seldom moved. */
    if (history_bytes(history) > (size_t)HISTORY_MOST_MIB << 20) {
        forget_marks(history, 0, history->marks->len / 16);
        g_array_remove_range(history->keys, 0,
                             (guint)(history_first(history) - history->keys_from));
        history->keys_from = history_first(history);
    }
}

static Moment *unpack(const History *history, const Mark *mark) {
    Moment *moment = g_new(Moment, 1);
    uLongf size = sizeof *moment;
    const int result = uncompress((Bytef *)moment, &size, g_bytes_get_data(mark->packed, nullptr),
                                  g_bytes_get_size(mark->packed));
    g_assert_cmpint(result, ==, Z_OK);
    take_difference(history, moment);
    return moment;
}

/* The last one that is not past that position. */
static guint mark_before(const History *history, uint64_t position) {
    guint index = history->marks->len - 1;
    while (mark_at(history, index)->position > position) {
        index--;
    }
    return index;
}

History *history_new(const Ticker *ticker) {
    History *history = g_new0(History, 1);
    history->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    history->keys = g_array_new(FALSE, FALSE, sizeof(KeySet));
    capture(&history->base, ticker);
    add_mark(history, ticker, true);
    return history;
}

void history_free(History *history) {
    forget_marks(history, 0, history->marks->len);
    g_array_unref(history->marks);
    g_array_unref(history->keys);
    g_free(history);
}

static void add(History *history, const Ticker *ticker, KeySet keys, bool jump) {
    const guint last = mark_before(history, history->position);
    forget_marks(history, last + 1, history->marks->len - last - 1);
    g_array_set_size(history->keys, (guint)(history->position - history->keys_from));
    g_array_append_val(history->keys, keys);
    if (++history->position - mark_at(history, last)->position >= STEPS_APART || jump) {
        add_mark(history, ticker, jump);
    }
}

void history_add(History *history, const Ticker *ticker, KeySet keys) {
    add(history, ticker, keys, false);
}

void history_add_jump(History *history, const Ticker *ticker) {
    add(history, ticker, 0, true);
}

uint64_t history_first(const History *history) {
    return mark_at(history, 0)->position;
}

uint64_t history_last(const History *history) {
    return history->keys_from + history->keys->len;
}

uint64_t history_position(const History *history) {
    return history->position;
}

static const KeySet *keys_from(const History *history, uint64_t position) {
    return &g_array_index(history->keys, KeySet, position - history->keys_from);
}

void history_seek(History *history, Ticker *ticker, uint64_t position) {
    const Mark *mark = mark_at(history, mark_before(history, position));
    g_autofree Moment *moment = unpack(history, mark);
    *ticker->game = moment->game;
    ticker->last = moment->progress;
    for (uint64_t at = mark->position; at < position; at++) {
        ticker_step(ticker, *keys_from(history, at), nullptr);
    }
    history->position = position;
}

size_t history_bytes(const History *history) {
    return sizeof *history + history->packed_bytes + history->marks->len * (sizeof(Mark) + 64) +
           history->keys->len * sizeof(KeySet);
}

Replay *history_replay(const History *history) {
    guint index = mark_before(history, history->position);
    while (index > 0 && !mark_at(history, index)->jump) {
        index--;
    }
    const Mark *mark = mark_at(history, index);
    g_autofree Moment *moment = unpack(history, mark);
    Replay *replay = replay_new(&moment->game);
    if (history->position > mark->position) {
        g_array_append_vals(replay->keys, keys_from(history, mark->position),
                            (guint)(history->position - mark->position));
    }
    return replay;
}

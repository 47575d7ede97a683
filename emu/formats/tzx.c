/* TZX, version 1.20: a list of blocks, some of which say which comes next. */
#include "emu/formats/reel.h"

enum { FILE_HEADER_BYTES = 10, MOST_BLOCKS = 65536, MOST_BLOCKS_PLAYED = 1000000 };

enum {
    STANDARD = 0x10,
    TURBO = 0x11,
    TONE = 0x12,
    PULSES = 0x13,
    PURE_DATA = 0x14,
    SAMPLES = 0x15,
    CSW = 0x18,
    SYMBOLS = 0x19,
    PAUSE = 0x20,
    JUMP = 0x23,
    LOOP = 0x24,
    LOOP_END = 0x25,
    CALLS = 0x26,
    RETURN = 0x27,
    STOP_48K = 0x2A,
    LEVEL = 0x2B,
    HARDWARE = 0x33,
};

/* A block has `fixed` bytes, of which the last `count_bytes` say how many items follow. Any block
 * that is not here begins with its length, in four bytes. */
static const struct {
    uint8_t id, fixed, count_bytes, item_bytes;
} shapes[] = {
    {STANDARD, 4, 2, 1},   {TURBO, 18, 3, 1},  {TONE, 4, 0, 0},     {PULSES, 1, 1, 2},
    {PURE_DATA, 10, 3, 1}, {SAMPLES, 8, 3, 1}, {PAUSE, 2, 0, 0},    {0x21, 1, 1, 1},
    {0x22, 0, 0, 0},       {JUMP, 2, 0, 0},    {LOOP, 2, 0, 0},     {LOOP_END, 0, 0, 0},
    {CALLS, 2, 2, 2},      {RETURN, 0, 0, 0},  {0x28, 2, 2, 1},     {0x30, 1, 1, 1},
    {0x31, 2, 1, 1},       {0x32, 2, 2, 1},    {HARDWARE, 1, 1, 3}, {0x34, 8, 0, 0},
    {0x35, 20, 4, 1},      {0x40, 4, 3, 1},    {0x5A, 9, 0, 0},
};

typedef struct {
    uint8_t id;
    Cursor body;
} Block;

static Block next_block(Cursor *file) {
    const uint8_t id = (uint8_t)cursor_take(file, 1);
    uint64_t size = 4 + (uint64_t)cursor_peek(*file, 0, 4);
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        if (shapes[i].id == id) {
            const uint64_t items = cursor_peek(
                *file, (size_t)(shapes[i].fixed - shapes[i].count_bytes), shapes[i].count_bytes);
            size = shapes[i].fixed + items * shapes[i].item_bytes;
        }
    }
    return (Block){id, cursor_part(file, size)};
}

/* Of so many bytes, with so many bits used in the last. */
static uint64_t bits_in(const Cursor *data, uint32_t in_last) {
    return data->left ? 8 * (data->left - 1) + MIN(in_last, 8) : 0;
}

/* What a turbo block and a pure one both end in. */
static void play_data(Reel *reel, Cursor *body, uint32_t bit_lengths) {
    const uint32_t in_last = cursor_take(body, 1);
    const uint32_t pause = cursor_take(body, 2);
    cursor_part(body, 3);
    reel_bits(reel, *body, bits_in(body, in_last), bit_lengths & 0xFFFF, bit_lengths >> 16);
    reel_pause(reel, pause);
}

static void play_turbo(Reel *reel, Cursor *body) {
    const uint32_t pilot = cursor_take(body, 2);
    const uint32_t syncs = cursor_take(body, 4);
    const uint32_t bit_lengths = cursor_take(body, 4);
    reel_tone(reel, pilot, cursor_take(body, 2));
    reel_pulse(reel, syncs & 0xFFFF);
    reel_pulse(reel, syncs >> 16);
    play_data(reel, body, bit_lengths);
}

static void play_samples(Reel *reel, Cursor *body) {
    const uint64_t tstates = cursor_take(body, 2);
    const uint32_t pause = cursor_take(body, 2);
    const uint32_t in_last = cursor_take(body, 1);
    cursor_part(body, 3);
    const uint64_t count = bits_in(body, in_last);
    for (uint64_t first = 0, next = 0; first < count && reel_is_open(reel); first = next) {
        reel->level = body->at[first / 8] << first % 8 & 0x80;
        while (next < count && (bool)(body->at[next / 8] << next % 8 & 0x80) == reel->level) {
            next++;
        }
        reel_hold(reel, (next - first) * tstates);
    }
    reel_pause(reel, pause);
}

static void play_recording(Reel *reel, Cursor *body) {
    cursor_part(body, 4);
    const uint32_t pause = cursor_take(body, 2);
    const uint32_t rate = cursor_take(body, 3);
    const uint32_t packing = cursor_take(body, 1);
    const uint32_t promised = cursor_take(body, 4);
    csw_read_pulses(reel, *body, rate, packing, promised);
    reel_pause(reel, pause);
}

/* A generalised block has two streams of symbols, the pilot's and the data's. */
typedef struct {
    uint32_t stream_length, pulses_each, symbols;
    Cursor table;
} Alphabet;

static Alphabet take_alphabet(Cursor *body) {
    const uint32_t stream_length = cursor_take(body, 4);
    const uint32_t sizes = cursor_take(body, 2);
    return (Alphabet){stream_length, sizes & 0xFF, sizes >> 8 ? sizes >> 8 : 256, {0}};
}

static void take_table(Alphabet *alphabet, Cursor *body) {
    alphabet->table = cursor_part(
        body, alphabet->stream_length ? alphabet->symbols * (1 + 2 * alphabet->pulses_each) : 0);
}

/* It begins with an edge, with none, low or high. A pulse of no length ends it early. */
static void play_symbol(Reel *reel, const Alphabet *alphabet, uint32_t symbol) {
    Cursor row = alphabet->table;
    cursor_part(&row, symbol * (1 + 2 * alphabet->pulses_each));
    reel->level = (bool[]){reel->level, !reel->level, false, true}[cursor_take(&row, 1) & 3];
    reel_hold(reel, 0); /* an empty symbol still counts towards the limit */
    for (uint32_t i = 0; i < alphabet->pulses_each && cursor_peek(row, 0, 2) > 0; i++) {
        reel_pulse(reel, cursor_take(&row, 2));
    }
    if (row.failed) {
        reel_fail(reel, REEL_CUT);
    }
}

static void play_symbols(Reel *reel, Cursor *body) {
    cursor_part(body, 4);
    const uint32_t pause = cursor_take(body, 2);
    Alphabet pilot = take_alphabet(body);
    Alphabet data = take_alphabet(body);
    /* With one symbol to choose from, the stream takes no bytes, however long it is. */
    if (data.stream_length > TAPE_MOST_PULSES) {
        reel_fail(reel, REEL_TOO_LONG);
    }
    take_table(&pilot, body);
    for (uint32_t i = 0; i < pilot.stream_length && !body->failed && reel_is_open(reel); i++) {
        const uint32_t run = cursor_take(body, 3);
        reel_hold(reel, 0);
        for (uint32_t repeat = 0; repeat < run >> 8 && reel_is_open(reel); repeat++) {
            play_symbol(reel, &pilot, run & 0xFF);
        }
    }
    take_table(&data, body);
    const unsigned width = data.symbols > 1 ? g_bit_storage(data.symbols - 1) : 0;
    const Cursor stream = cursor_part(body, ((uint64_t)width * data.stream_length + 7) / 8);
    for (uint64_t i = 0; i < data.stream_length && !stream.failed && reel_is_open(reel); i++) {
        uint32_t symbol = 0;
        for (uint64_t bit = i * width; bit < (i + 1) * width; bit++) {
            symbol = symbol << 1 | (stream.at[bit / 8] >> (7 - bit % 8) & 1);
        }
        play_symbol(reel, &data, symbol);
    }
    reel_pause(reel, pause);
}

/* Each entry is a kind of hardware, a model, and how the tape gets on with it. */
static void check_hardware(Reel *reel, Cursor *body) {
    static const uint32_t does_not_run_on_48k = 0x030100;
    for (cursor_part(body, 1); body->left > 0;) {
        if (cursor_take(body, 3) == does_not_run_on_48k) {
            reel_fail(reel, REEL_NEEDS_128K);
        }
    }
}

static void play_block(Reel *reel, uint8_t id, Cursor body) {
    const uint32_t word = cursor_peek(body, 0, 2);
    switch (id) {
    case STANDARD:
        cursor_part(&body, 4);
        reel_standard_block(reel, body);
        reel_pause(reel, word);
        break;
    case TURBO: play_turbo(reel, &body); break;
    case TONE: reel_tone(reel, word, cursor_peek(body, 2, 2)); break;
    case PULSES:
        for (cursor_part(&body, 1); body.left > 0;) {
            reel_pulse(reel, cursor_take(&body, 2));
        }
        break;
    case PURE_DATA: play_data(reel, &body, cursor_take(&body, 4)); break;
    case SAMPLES: play_samples(reel, &body); break;
    case CSW: play_recording(reel, &body); break;
    case SYMBOLS: play_symbols(reel, &body); break;
    case PAUSE: word ? reel_pause(reel, word) : reel_stop(reel); break;
    case STOP_48K: reel_stop(reel); break;
    case LEVEL: reel->level = cursor_peek(body, 4, 1); break;
    case HARDWARE: check_hardware(reel, &body); break;
    default: break;
    }
    if (body.failed) {
        reel_fail(reel, REEL_CUT);
    }
}

/* Loops do not nest, and nor do calls. */
typedef struct {
    int loop_start, caller;
    uint32_t loops_left;
    Cursor calls; /* those still to be made */
    bool calling;
} Flow;

static int next_call(Flow *flow) {
    flow->calling = flow->calls.left > 0;
    return flow->caller + (flow->calling ? (int16_t)cursor_take(&flow->calls, 2) : 1);
}

static int index_after(Flow *flow, int index, Block block) {
    switch (block.id) {
    case JUMP: return index + (int16_t)cursor_take(&block.body, 2);
    case LOOP:
        flow->loop_start = index + 1;
        flow->loops_left = cursor_take(&block.body, 2);
        return index + 1;
    case LOOP_END:
        flow->loops_left -= flow->loops_left > 0;
        return flow->loops_left > 0 ? flow->loop_start : index + 1;
    case CALLS:
        flow->caller = index;
        flow->calls = block.body;
        cursor_part(&flow->calls, 2);
        return next_call(flow);
    case RETURN: return flow->calling ? next_call(flow) : index + 1;
    default: return index + 1;
    }
}

/* The blocks in the order that they play, up to a stop. This comes first, so that a loop is called
 * endless and not merely too long. */
static GArray *running_order(Reel *reel, const GArray *blocks) {
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    Flow flow = {};
    bool sounded = false;
    for (int index = 0; index != (int)blocks->len && reel->fault == REEL_SOUND;) {
        if (index < 0 || index > (int)blocks->len || order->len == MOST_BLOCKS_PLAYED) {
            reel_fail(reel, order->len == MOST_BLOCKS_PLAYED ? REEL_ENDLESS : REEL_CUT);
            break;
        }
        const Block block = g_array_index(blocks, Block, index);
        g_array_append_val(order, index);
        if (sounded && reel->extent == TAPE_TO_STOP &&
            (block.id == STOP_48K || (block.id == PAUSE && cursor_peek(block.body, 0, 2) == 0))) {
            break;
        }
        sounded |= block.id >= STANDARD && block.id <= SYMBOLS;
        index = index_after(&flow, index, block);
    }
    return order;
}

void tzx_read(Reel *reel, Cursor file) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    cursor_part(&file, FILE_HEADER_BYTES);
    while (reel_has_block(reel, &file)) {
        const Block block = next_block(&file);
        g_array_append_val(blocks, block);
        if (blocks->len > MOST_BLOCKS) {
            reel_fail(reel, REEL_TOO_LONG);
        }
    }
    g_autoptr(GArray) order = running_order(reel, blocks);
    uint64_t bytes_read = 0;
    for (guint i = 0; i < order->len && reel_is_open(reel); i++) {
        const Block *block = &g_array_index(blocks, Block, g_array_index(order, int, i));
        play_block(reel, block->id, block->body);
        /* A loop can go through a large block that makes no sound. */
        bytes_read += block->body.left;
        if (bytes_read > (uint64_t)2 * TAPE_MOST_PULSES) {
            reel_fail(reel, REEL_TOO_LONG);
        }
    }
}

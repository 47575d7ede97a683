/* Perfect ZX Tape, version 1: tagged blocks, each of which gives its own first level. */
#include "emu/formats/reel.h"

#include <string.h>

static const uint32_t level_bit = 0x80000000;

static void read_pulses(Reel *reel, Cursor *block) {
    reel->level = false;
    while (block->left > 0 && reel_is_open(reel)) {
        uint32_t count = 1;
        uint32_t length = cursor_take(block, 2);
        if (length > 0x8000) {
            count = length & 0x7FFF;
            length = cursor_take(block, 2);
        }
        if (length >= 0x8000) {
            length = (length & 0x7FFF) << 16 | cursor_take(block, 2);
        }
        reel_tone(reel, length, count);
    }
}

/* Each value of a bit has its own list of pulses. */
static void read_data(Reel *reel, Cursor *block) {
    const uint32_t first = cursor_take(block, 4);
    const uint32_t bits = first & ~level_bit;
    const uint32_t tail = cursor_take(block, 2);
    const uint32_t counts = cursor_take(block, 2);
    Cursor lists[2];
    lists[0] = cursor_part(block, 2 * (counts & 0xFF));
    lists[1] = cursor_part(block, 2 * (counts >> 8));
    const Cursor data = cursor_part(block, ((uint64_t)bits + 7) / 8);
    reel->level = first & level_bit;
    for (uint32_t i = 0; !data.failed && i < bits && reel_is_open(reel); i++) {
        Cursor list = lists[data.at[i / 8] >> (7 - i % 8) & 1];
        reel_hold(reel, 0); /* a bit with no pulses still counts towards the limit */
        while (list.left > 0) {
            reel_pulse(reel, cursor_take(&list, 2));
        }
    }
    if (tail > 0) {
        reel_pulse(reel, tail);
    }
}

static void read_block(Reel *reel, const uint8_t *tag, Cursor *block) {
    if (memcmp(tag, "PZXT", 4) == 0) {
        block->failed = cursor_take(block, 1) != 1;
    } else if (memcmp(tag, "PULS", 4) == 0) {
        read_pulses(reel, block);
    } else if (memcmp(tag, "DATA", 4) == 0) {
        read_data(reel, block);
    } else if (memcmp(tag, "PAUS", 4) == 0) {
        const uint32_t pause = cursor_take(block, 4);
        reel->level = pause & level_bit;
        reel_pulse(reel, pause & ~level_bit);
    } else if (memcmp(tag, "STOP", 4) == 0) {
        reel_stop(reel); /* always, or on a 48K machine: the same to us */
    }
}

void pzx_read(Reel *reel, Cursor file) {
    while (reel_has_block(reel, &file)) {
        const Cursor tag = cursor_part(&file, 4);
        Cursor block = cursor_part(&file, cursor_take(&file, 4));
        if (!block.failed) {
            read_block(reel, tag.at, &block);
        }
        file.failed = block.failed;
    }
}

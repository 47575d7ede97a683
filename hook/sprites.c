#include "hook/sprites.h"

#include "emu/spectrum.h"

/* The first byte of a sprite. The second is its height, and then come pairs of mask and ink. */
enum { WIDTH_IN_BYTES = 0x0F, STORED_MIRRORED = 0x40, STORED_UPSIDE_DOWN = 0x80 };

static Sprite decode(const uint8_t *memory, uint16_t address) {
    const uint8_t header = memory[address];
    const int width = 8 * (header & WIDTH_IN_BYTES);
    const int height = memory[(uint16_t)(address + 1)];
    if (width == 0 || height == 0) {
        return (Sprite){};
    }
    const Sprite sprite = {width, height, g_malloc((size_t)width * (size_t)height)};
    for (int y = 0; y < height; y++) {
        const int row = header & STORED_UPSIDE_DOWN ? height - 1 - y : y;
        for (int x = 0; x < width; x++) {
            const int column = header & STORED_MIRRORED ? width - 1 - x : x;
            const int bit = row * width + column;
            const unsigned pair =
                memory_word(memory, (uint16_t)(address + 2 + bit / 8 * 2)) >> (7 - bit % 8);
            sprite.pixels[y * width + x] =
                (pair & 0x001 ? PIXEL_OPAQUE : 0) | (pair & 0x100 ? PIXEL_INK : 0);
        }
    }
    return sprite;
}

SpriteSet *sprites_decode(const Profile *profile, const uint8_t *memory) {
    SpriteSet *sprites = g_new0(SpriteSet, 1);
    sprites->game = profile->bare_graphic_names ? nullptr : profile->name;
    const uint16_t pointers = profile_tables(profile, memory).sprites;
    for (int graphic = 0; graphic < profile->graphics; graphic++) {
        const uint16_t address = memory_word(memory, (uint16_t)(pointers + 2 * graphic));
        sprites->of[graphic] = decode(memory, address);
    }
    return sprites;
}

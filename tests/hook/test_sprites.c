#include "hook/sprites.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

Test(sprites, are_decoded_the_same_however_they_are_stored) {
    static const uint8_t stored[4][6] = {{0x01, 2, 0xC0, 0x80, 0x01, 0x00},
                                         {0x41, 2, 0x03, 0x01, 0x80, 0x00},
                                         {0x81, 2, 0x01, 0x00, 0xC0, 0x80},
                                         {0xC1, 2, 0x80, 0x00, 0x03, 0x01}};
    static const uint8_t expected[16] = {PIXEL_OPAQUE | PIXEL_INK, PIXEL_OPAQUE,
                                         [15] = PIXEL_OPAQUE};
    g_autofree uint8_t *memory = g_malloc0(MEMORY_SIZE);
    memory[knight_lore.table_operands.sprites + 1] = 0x70;
    memory[0x7000 + 2 * 7 + 1] = 0x80;
    for (int i = 0; i < 4; i++) {
        memcpy(memory + 0x8000, stored[i], sizeof stored[i]);
        g_autoptr(SpriteSet) sprites = sprites_decode(&knight_lore, memory);
        cr_assert(sprites->of[7].width == 8 && sprites->of[7].height == 2);
        cr_expect_arr_eq(sprites->of[7].pixels, expected, sizeof expected, "form %d", i);
    }
}

Test(sprites, are_the_same_from_a_fresh_file_and_at_every_tick_of_play) {
    g_autofree Game *fresh = open_real_game(PUBLIC_Z80);
    g_autofree Game *game = start_real_game();
    g_autoptr(SpriteSet) original = sprites_decode(&knight_lore, fresh->spectrum.memory);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    static const uint8_t tour[] = {0x88, 0x09, 0x8C, 0x21, 0xB4, 0x0E};
    for (size_t tick = 0; tick < 40 * sizeof tour; tick++) {
        if (tick % 40 == 0) {
            game->spectrum.memory[knight_lore.at.lives] = 4;
            visit_room(game, tour[tick / 40]);
        }
        run_ticks(game, random_play_keys(random), 1);
        g_autoptr(SpriteSet) sprites = sprites_decode(&knight_lore, game->spectrum.memory);
        for (int graphic = 2; graphic < knight_lore.graphics; graphic++) {
            const Sprite *now = &sprites->of[graphic];
            const Sprite *then = &original->of[graphic];
            if (now->width != then->width || now->height != then->height || now->width == 0 ||
                memcmp(now->pixels, then->pixels, now->width * now->height) != 0) {
                cr_assert_fail("graphic %d differs at tick %zu", graphic, tick);
            }
        }
    }
    cr_expect_arr_neq(game->spectrum.memory + 0x728A, fresh->spectrum.memory + 0x728A,
                      0xAF6C - 0x728A, "the game has flipped some");
}

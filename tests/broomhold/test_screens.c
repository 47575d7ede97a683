/* What the game shows and sounds on the Spectrum itself. */
#include "hook/pilot.h"
#include "tests/broomhold/keep.h"

#include <string.h>

enum { BITMAP = 0x4000, BITMAP_BYTES = 6144, ATTRIBUTES = BITMAP + BITMAP_BYTES, SECOND = 50 };

static bool shows_the_same(const Game *a, const Game *b) {
    return memcmp(a->spectrum.memory + BITMAP, b->spectrum.memory + BITMAP, BITMAP_BYTES) == 0;
}

static unsigned edges_in_step(Game *game, KeySet keys) {
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(SpeakerEdge));
    game->spectrum.keys = keys;
    game_step(game, (Probes){.speaker = edges});
    return edges->len;
}

Test(screens, the_title_moves_and_plays_a_tune_and_misses_no_tap) {
    g_autofree Game *game = switch_on();
    run_frames(game, 0, SECOND);
    g_autofree Game *before = g_memdup2(game, sizeof *game);
    unsigned edges = 0;
    for (int frame = 0; frame < SECOND; frame++) {
        edges += edges_in_step(game, 0);
    }
    cr_expect_gt(edges, 100);
    cr_expect_not(shows_the_same(game, before));
    for (int wait = 0; wait < 5; wait++) {
        *game = *before;
        run_frames(game, 0, wait);
        run_frames(game, KEY_BIT(KEY_0), 1);
        run_frames(game, 0, 10);
        cr_expect(game->starting, "after %d frames", wait);
    }
}

Test(screens, she_is_silent_at_rest_and_heard_when_she_jumps_or_throws) {
    g_autofree Game *game = KEEP();
    cr_expect_eq(edges_in_step(game, 0), 0);
    cr_expect_gt(edges_in_step(game, JUMP), 0);
    run_ticks(game, 0, TICKS_PER_SECOND);
    cr_expect_gt(edges_in_step(game, THROW), 0);
}

Test(screens, one_room_fades_through_black_into_the_next) {
    g_autofree Game *game = KEEP();
    walk_to(game, EAST, ROOM_CENTRE + 64);
    g_autoptr(GString) inks = g_string_new("7");
    for (int frame = 0; frame < SECOND; frame++) {
        run_frames(game, WALK, 1);
        const char ink = (char)('0' + game->spectrum.memory[ATTRIBUTES] % 8);
        if (ink != inks->str[inks->len - 1]) {
            g_string_append_c(inks, ink);
        }
    }
    cr_expect_str_eq(inks->str, "765432101234567");
}

/* What is rubbed out and drawn again would pass through a third value. */
Test(screens, no_byte_is_ever_other_than_it_was_or_will_be) {
    enum { GLANCE_TSTATES = 1000 };
    g_autofree Game *game = KEEP({"guard", {3, 4, 0}}, {"block", {4, 2, 0}}, {"bat", {2, 5, 0}});
    run_ticks(game, WALK, 1);
    for (int tick = 0; tick < 12; tick++) {
        g_autofree Game *before = g_memdup2(game, sizeof *game);
        g_autofree Game *after = g_memdup2(game, sizeof *game);
        run_ticks(after, WALK, 1);
        cr_assert_not(shows_the_same(before, after));
        int flickers = 0;
        while (game_run(game, spectrum_now(&game->spectrum) + GLANCE_TSTATES, (Probes){}) !=
               GAME_SAMPLED) {
            for (int at = BITMAP; at < ATTRIBUTES; at++) {
                flickers += game->spectrum.memory[at] != before->spectrum.memory[at] &&
                            game->spectrum.memory[at] != after->spectrum.memory[at];
            }
        }
        cr_assert_eq(flickers, 0);
    }
}

Test(screens, space_pauses_and_goes_on) {
    g_autofree Game *game = KEEP();
    run_ticks(game, 0, 2);
    run_frames(game, KEY_BIT(KEY_SPACE), 5);
    run_frames(game, WALK, SECOND);
    cr_expect_eq(game->mode, GAME_PAUSED);
    g_autofree Game *piloted = g_memdup2(game, sizeof *game);
    cr_assert(pilot_start(piloted));
    run_ticks(piloted, 0, 3);
    run_frames(game, KEY_BIT(KEY_SPACE), 5);
    run_frames(game, 0, 10);
    cr_expect_eq(game->mode, GAME_IN_ROOM);
    cr_expect_eq(witch(game)->position[0], cell(1));
}

static Game *game_over() {
    Game *game = KEEP({"handle", {1, 3, 0}}, {"flame", {2, 3, 0}});
    walk_to(game, EAST, cell(2));
    run_frames(game, KEY_BIT(KEY_M), 15 * SECOND);
    cr_assert(game->ending, "a key that was held all along is no answer");
    run_frames(game, 0, 5);
    return game;
}

Test(screens, after_game_over_a_key_tries_the_room_again_with_what_she_has_found) {
    g_autofree Game *game = game_over();
    run_frames(game, KEY_BIT(KEY_ENTER), 2);
    run_frames(game, 0, SECOND);
    cr_assert_eq(game->mode, GAME_IN_ROOM);
    cr_expect_eq(health(game), 6);
    cr_expect_eq(witch(game)->position[0], cell(1));
    cr_expect_eq(game->scene.status.delivered, 1);
}

Test(screens, after_game_over_the_start_key_begins_afresh) {
    g_autofree Game *game = game_over();
    cr_assert(pilot_start(game));
    run_ticks(game, 0, 1);
    cr_expect_eq(health(game), 6);
    cr_expect_eq(game->scene.status.delivered, 0);
}

/* The interrupt returns to where it came from, so the game arrives there twice. */
Test(screens, a_tick_counts_once_when_the_interrupt_comes_just_at_its_sample) {
    enum { CALL_BYTES = 3 };
    g_autofree Game *start = KEEP();
    Z80 *cpu = &start->spectrum.cpu;
    cpu->pc = memory_word(start->spectrum.memory, cpu->sp) - CALL_BYTES;
    cpu->sp += 2;
    for (int before_interrupt = 1; before_interrupt < 40; before_interrupt++) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        game->spectrum.frame_tstate = TSTATES_PER_FRAME - before_interrupt;
        run_ticks(game, WALK, 2);
        cr_assert_eq(witch(game)->position[0], cell(1) + 3, "%d T-states", before_interrupt);
    }
}

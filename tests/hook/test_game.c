/* Recognition, and knowing whether a room is showing. */
#include "hook/pilot.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

/* As if the machine were saved now, and opened afresh. */
static GameMode mode_on_loading(const Game *game) {
    g_autofree Game *loaded = g_new0(Game, 1);
    loaded->spectrum = game->spectrum;
    loaded->spectrum.keys = 0;
    game_attach(loaded);
    cr_assert_eq(loaded->profile, &knight_lore);
    cr_assert_arr_eq(loaded->spectrum.memory, game->spectrum.memory, MEMORY_SIZE);
    return loaded->mode;
}

Test(game, is_recognised_at_its_loading_screen_and_menu_and_starts_from_both) {
    for (const char **name = (const char *[]){PUBLIC_Z80, PUBLIC_SNA, nullptr}; *name; name++) {
        g_autofree Game *game = open_real_game(*name);
        cr_assert_eq(game->profile, &knight_lore);
        cr_expect_eq(game->mode, GAME_ON_SCREEN);
        cr_assert(pilot_start(game));
        run_ticks(game, 0, 1);
        cr_expect_eq(game->scene.status.lives, 4);
    }
}

Test(game, is_recognised_with_cheats_and_changed_rooms) {
    g_autofree Game *game = start_real_game();
    static const uint16_t pokes[][2] = {{0xD13F, 0}, {0xC41E, 0}, {0xB85C, 0xC9}, {0xC3A4, 0xC9},
                                        {0xC25F, 1}, {0x6253, 6}, {0xB0C4, 0x11}};
    for (size_t i = 0; i < G_N_ELEMENTS(pokes); i++) {
        game->spectrum.memory[pokes[i][0]] = pokes[i][1];
    }
    cr_expect_eq(mode_on_loading(game), GAME_IN_ROOM);
    visit_room(game, 0x00);
    cr_expect_eq(game->scene.status.lives, 4, "going to a room neither takes a life nor gives one");
    game->spectrum.memory[0xB000] = 0;
    cr_expect_null(profile_recognise(game->spectrum.memory), "the hook is gone");
}

Test(game, another_program_runs_a_frame_at_a_time) {
    g_autofree Game *game = g_new0(Game, 1);
    g_autofree Spectrum *spectrum = new_spectrum();
    game->spectrum = *spectrum;
    game_attach(game);
    cr_expect_null(game->profile);
    cr_expect_not(game_step(game, (Probes){}));
    cr_expect_eq(game->spectrum.frames, 1);
    cr_expect_eq(game->mode, GAME_ON_SCREEN);
}

Test(game, knows_a_room_from_an_ending_at_any_frame) {
    g_autofree Game *game = start_real_game();
    game->spectrum.memory[knight_lore.at.lives] = 1;
    visit_room(game, 0x1F);
    game->spectrum.keys = KEY_BIT(KEY_A); /* into the spikes, until the game is over */
    int in_room = 0;
    int last_agreed = 0;
    while (game->mode == GAME_IN_ROOM) {
        cr_assert_lt(++in_room, 5000);
        last_agreed += mode_on_loading(game) == GAME_IN_ROOM;
        const uint64_t end = spectrum_frame_end(&game->spectrum);
        while (game_run(game, end, (Probes){}) != GAME_DEADLINE) {
        }
    }
    cr_expect_gt(in_room, 200);
    cr_expect_leq(in_room - last_agreed, 5, "only the last tick's drawing leads to no sample");
    cr_expect_neq(game->spectrum.memory[knight_lore.at.objects + 4 * RECORD_BYTES], 0,
                  "the table is still full");
    cr_expect_not(game->has_scene);

    game->spectrum.keys = 0;
    for (int second = 0; second < 16; second++) { /* the score, and then the menu */
        cr_expect_eq(mode_on_loading(game), GAME_ON_SCREEN);
        spectrum_run(&game->spectrum, spectrum_now(&game->spectrum) + TSTATES_PER_SECOND,
                     (Probes){});
    }
    cr_assert(pilot_start(game));
    run_ticks(game, 0, 1);
    cr_expect_eq(game->scene.status.lives, 4);
}

Test(game, is_not_in_a_room_during_the_starting_tune) {
    g_autofree Game *game = open_real_game(PUBLIC_SNA);
    game->spectrum.keys = KEY_BIT(KEY_0);
    for (int frame = 0; frame < 50; frame++) {
        game_step(game, (Probes){});
    }
    cr_expect(game->starting);
    cr_expect_eq(mode_on_loading(game), GAME_ON_SCREEN);
}

Test(game, follows_a_pause_and_resumes_without_losing_a_tick) {
    for (int frames_let_go = 0; frames_let_go <= 20; frames_let_go += 20) {
        g_autofree Game *game = start_real_game();
        const uint16_t counter = memory_word(game->spectrum.memory, 0x5BA2);
        game->spectrum.keys = KEY_BIT(KEY_SPACE);
        cr_assert_not(game_step(game, (Probes){}));
        game->spectrum.keys = 0;
        for (int frame = 0; frame < frames_let_go; frame++) {
            game_step(game, (Probes){});
        }
        cr_expect_eq(game->mode, GAME_PAUSED);
        cr_expect_eq(mode_on_loading(game), GAME_PAUSED);
        cr_assert(pilot_start(game));
        run_ticks(game, 0, 1);
        cr_expect_eq(memory_word(game->spectrum.memory, 0x5BA2), counter + 1);
    }
}

Test(game, a_crash_ends_in_the_spectrums_screen) {
    g_autofree Game *game = start_real_game();
    game->spectrum.cpu.halted = true;
    cr_expect_not(game_step(game, (Probes){}));
    cr_expect_eq(game->mode, GAME_ON_SCREEN);
    cr_expect_not(pilot_start(game));
}

Test(game, the_joystick_walks_under_every_control_method) {
    g_autofree Game *start = start_real_game();
    static const struct {
        Key key;
        uint8_t input_bit;
    } moves[] = {{KEY_LEFT, 1}, {KEY_RIGHT, 2}, {KEY_UP, 4}, {KEY_FIRE, 8}, {KEY_DOWN, 16}};
    for (uint8_t method = 0; method < 8; method += 2) {
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
            g_autofree Game *game = g_memdup2(start, sizeof *start);
            game->spectrum.memory[0x5BA4] = method;
            run_ticks(game,
                      knight_lore.joystick_to_keys(game->spectrum.memory, KEY_BIT(moves[i].key)),
                      1);
            cr_expect_eq(game->spectrum.memory[0x5BB5] & 31, moves[i].input_bit, "method %d",
                         method);
        }
    }
}

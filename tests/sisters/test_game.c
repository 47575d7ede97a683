/* Recognition, and the course of a game from its menu and back. */
#include "hook/survey/neighbours.h"
#include "hook/survey/variant.h"
#include "tests/sisters/sisters.h"

/* As if the machine were saved now, and opened afresh. */
static GameMode mode_on_loading(const Game *game) {
    g_autofree Game *loaded = g_new0(Game, 1);
    loaded->spectrum = game->spectrum;
    loaded->spectrum.keys = 0;
    game_attach(loaded);
    cr_assert_eq(loaded->profile, game->profile);
    return loaded->mode;
}

static void run_frames(Game *game, KeySet keys, int frames) {
    game->spectrum.keys = keys;
    for (int frame = 0; frame < frames; frame++) {
        const uint64_t end = spectrum_frame_end(&game->spectrum);
        while (game_run(game, end, (Probes){}) != GAME_DEADLINE) {
        }
    }
}

static void expect_variant(const Game *game, const char *words) {
    g_auto(GStrv) differences = variant_differences(game);
    g_autofree char *all = g_strjoinv("; ", differences);
    cr_expect_str_eq(all, words, "it is \"%s\"", all);
}

/* Gives the count of ticks until he is back in person. */
static int die(Game *game) {
    const int lives = game->scene.status.lives;
    int deaths = 0;
    int ticks = 0;
    strike_player(game);
    for (; game->scene.status.lives == lives || !game->scene.appeared; ticks++) {
        cr_assert_lt(ticks, 100, "he never came back");
        run_ticks(game, 0, 1);
        deaths += (game->scene.events & DEATH) != 0;
    }
    cr_assert(deaths == 1 && game->scene.status.lives == lives - 1);
    return ticks;
}

SisterTest(game, is_known_at_any_moment_from_a_room_through_game_over_to_the_next_game) {
    g_autofree Game *game = start_in_the_open(sister);
    const uint32_t identity = room_table_identity(game->profile, game->spectrum.memory);
    for (int lives = 4; lives > 0; lives--) {
        cr_assert_eq(game->scene.status.lives, lives);
        run_frames(game, KEY_BIT(KEY_Z), lives);
        cr_expect_eq(mode_on_loading(game), GAME_IN_ROOM);
        run_ticks(game, 0, 4);
        die(game);
    }
    strike_player(game);
    for (int tick = 0; game_step(game, (Probes){}); tick++) {
        cr_assert_lt(tick, 30);
    }
    cr_expect(game->ending && !game->has_scene);
    for (int second = 0; game->ending; second++) {
        cr_assert_lt(second, 120, "the menu never came back");
        cr_assert(game->mode == GAME_ON_SCREEN && mode_on_loading(game) == GAME_ON_SCREEN);
        run_frames(game, 0, 50);
    }
    expect_variant(game, "");
    cr_assert(pilot_start(game));
    run_ticks(game, 0, 1);
    cr_expect_eq(game->scene.status.lives, 4);
    cr_expect(room_is_start(game->profile, game->spectrum.memory, game->scene.room.id));
    cr_expect_eq(room_table_identity(game->profile, game->spectrum.memory), identity);
}

/* A door keeps him as he was for his next life, and he may be in the middle of a turn. */
SisterTest(game, he_can_die_after_being_sent_to_a_room_whatever_pose_he_was_last_kept_in) {
    g_autofree Game *start = start_in_the_open(sister);
    for (int turning = 0; turning < 12; turning++) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        run_ticks(game, KEY_BIT(KEY_Z), turning);
        uint8_t *kept = game->spectrum.memory + game->profile->at.respawn;
        memcpy(kept, record_in(game, 0), (size_t)2 * RECORD_BYTES);
        kept[RECORD_APPEARS_AS] = kept[RECORD_GRAPHIC];
        kept[RECORD_BYTES + RECORD_APPEARS_AS] = kept[RECORD_BYTES + RECORD_GRAPHIC];
        visit_room(game, sister->open_room);
        die(game);
        die(game);
    }
}

SisterTest(game, follows_a_pause_and_resumes_without_losing_a_tick) {
    for (int frames_let_go = 0; frames_let_go <= 20; frames_let_go += 20) {
        g_autofree Game *game = start_game_of(sister->profile);
        const uint16_t counter = memory_word(game->spectrum.memory, sister->at_ticks);
        game->spectrum.keys = KEY_BIT(KEY_SPACE);
        cr_assert_not(game_step(game, (Probes){}));
        run_frames(game, 0, frames_let_go);
        cr_expect(game->mode == GAME_PAUSED && mode_on_loading(game) == GAME_PAUSED);
        cr_assert(pilot_start(game));
        run_ticks(game, 0, 1);
        cr_expect_eq(memory_word(game->spectrum.memory, sister->at_ticks), counter + 1);
    }
}

SisterTest(game, the_joystick_works_under_each_method_that_the_menu_offers) {
    const bool fires = sister->profile->fires;
    const struct {
        Key key;
        uint8_t input;
    } moves[] = {{KEY_LEFT, 1},
                 {KEY_RIGHT, 2},
                 {KEY_UP, 4},
                 {KEY_FIRE, fires ? 64 : 8},
                 {KEY_DOWN, fires ? 8 : 16}};
    for (int choice = 0; choice < 4; choice++) {
        g_autofree Game *start = open_game_of(sister->profile);
        run_frames(start, KEY_BIT(((Key[]){KEY_1, KEY_2, KEY_3, KEY_4})[choice]), 100);
        cr_assert_eq(start->spectrum.memory[sister->at_method] & 14, 2 * choice);
        cr_assert(pilot_start(start));
        run_ticks(start, 0, 24);
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
            g_autofree Game *game = g_memdup2(start, sizeof *start);
            const uint8_t *memory = game->spectrum.memory;
            run_ticks(game, game->profile->joystick_to_keys(memory, KEY_BIT(moves[i].key)), 1);
            cr_expect_eq(memory[sister->at_input] & 0x5F, moves[i].input, "choice %d, %zu: %02X",
                         choice + 1, i, memory[sister->at_input]);
        }
    }
}

SisterTest(game, play_makes_no_variant_but_cheats_and_changes_are_named) {
    g_autofree Game *game = start_game_of(sister->profile);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int tick = 0; tick < 300; tick++) {
        game->spectrum.keys = random_play_keys(random);
        cr_assert(pilot_step_keeping_lives(game, (Probes){}));
    }
    expect_variant(game, "");
    uint8_t *memory = game->spectrum.memory;
    const uint16_t cheat = game->profile->original.cheats[0].address;
    memory[cheat] = 0;
    memory[profile_tables(game->profile, memory).rooms + 2] ^= 9;
    g_autofree char *words =
        g_strdup_printf("changed rooms; cheat: infinite lives (POKE %d,0)", cheat);
    expect_variant(game, words);
    cr_expect_eq(mode_on_loading(game), GAME_IN_ROOM);

    const int lives = game->scene.status.lives;
    visit_room(game, sister->open_room);
    strike_player(game);
    cr_expect(steer_for(game, &(Steering){}, nothing_held, 40) & DEATH);
    cr_expect(game->scene.appeared && game->scene.status.lives == lives);
}

SisterTest(game, shows_the_neighbour_that_he_came_from_and_no_other) {
    g_autofree Game *game = start_in_the_open(sister);
    Compass side = EAST;
    while (!room_door(&game->scene.room, side).present) {
        side++;
    }
    steer_for(game, &(Steering){}, (Held){side, .firmly = true}, 32);
    cr_assert_neq(game->scene.room.id, sister->open_room);
    g_autofree Neighbours *neighbours = g_new0(Neighbours, 1);
    const Room *rooms[COMPASS_POINTS];
    neighbours_of(neighbours, game, rooms);
    for (Compass each = 0; each < COMPASS_POINTS; each++) {
        cr_expect(each == compass_opposite(side)
                      ? rooms[each] && rooms[each]->id == sister->open_room
                      : !rooms[each]);
    }
}

/* The scene, against what the running game does. */
#include "hook/scene_reader.h"
#include "hook/survey/neighbours.h"
#include "tests/support/inputs.h"

#include <criterion/criterion.h>

static const SceneObject *player_of(const Game *game) {
    return &game->scene.room.objects[SCENE_PLAYER_SLOT];
}

static void expect_walking_the_way_he_faces(Game *game, const char *form) {
    for (int turn = 0; turn < COMPASS_POINTS; turn++) {
        const SceneObject before = *player_of(game);
        unsigned frames = 0;
        for (int tick = 0; tick < 6; tick++) {
            run_ticks(game, KEY_BIT(KEY_A), 1);
            cr_expect_str_eq(player_of(game)->action, "walk");
            cr_expect_not(player_of(game)->jumped);
            frames |= 1U << player_of(game)->frame;
        }
        cr_expect_eq(frames, 0x3F);
        for (int axis = 0; axis < 2; axis++) {
            cr_expect_eq(player_of(game)->position[axis] - before.position[axis],
                         18 * compass_step(before.facing, axis));
        }
        cr_expect_str_eq(game->scene.form, form);
        cr_expect_str_eq(player_of(game)->model, form);
        run_ticks(game, KEY_BIT(KEY_Z), 1);
        run_ticks(game, 0, 6);
        cr_expect_eq(player_of(game)->facing, (before.facing + 1) % COMPASS_POINTS, "a left turn");
    }
}

Test(scene, follows_the_player_through_a_day_and_a_night) {
    g_autofree Game *game = start_real_game();
    expect_walking_the_way_he_faces(game, "man");
    const Compass facing = player_of(game)->facing;
    int changing = 0;
    float clock = 0;
    for (int tick = 0; strcmp(game->scene.form, "wolf") != 0; tick++) {
        cr_assert_lt(tick, 500);
        if (!game->scene.status.night) {
            cr_expect_geq(game->scene.status.clock, clock);
            clock = game->scene.status.clock;
        }
        run_ticks(game, 0, 1);
        cr_expect_eq(player_of(game)->facing, facing, "though the sprite flips about");
        Scene afresh; /* as from a save made now */
        scene_read(&afresh, game->profile, game->spectrum.memory, nullptr, false);
        cr_expect_eq(afresh.room.objects[SCENE_PLAYER_SLOT].facing, facing);
        cr_expect_str_eq(afresh.form, game->scene.form);
        changing += strcmp(player_of(game)->kind, "transformation") == 0;
    }
    cr_expect_gt(clock, 0.95F);
    cr_expect(changing > 24 && changing <= 32);
    cr_expect(game->scene.status.night && game->scene.status.day == 0);
    run_ticks(game, 0, 2);
    expect_walking_the_way_he_faces(game, "wolf");
    game->spectrum.memory[0x5BB9] = 0x19;
    run_ticks(game, 0, 400);
    cr_expect(!game->scene.status.night && game->scene.status.day == 20);
    cr_expect_str_eq(game->scene.form, "man");
}

Test(scene, guards_the_wizard_and_ghosts_face_the_way_that_they_move) {
    static const struct {
        uint8_t room;
        const char *kind;
        unsigned facings;
    } cases[] = {
        {0x2E, "guard", 0xF}, {0x8C, "guard", 0x5}, {0x88, "wizard", 0xF}, {0x8E, "ghost", 0xF}};
    g_autofree Game *start = start_real_game();
    start->spectrum.memory[0xB85C] = 0xC9; /* nothing is deadly */
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = g_memdup2(start, sizeof *start);
        visit_room(game, cases[i].room);
        const SceneObject *object = game->scene.room.objects;
        while (g_strcmp0(object->kind, cases[i].kind) != 0) {
            cr_assert_lt(++object, game->scene.room.objects + SCENE_SLOTS);
        }
        int forwards = 0;
        int backwards = 0;
        unsigned facings = 0;
        unsigned frames = 0;
        for (int tick = 0; tick < 340; tick++) {
            const SceneObject before = *object;
            run_ticks(game, 0, 1);
            const int along =
                (object->position[0] - before.position[0]) * compass_step(object->facing, 0) +
                (object->position[1] - before.position[1]) * compass_step(object->facing, 1);
            forwards += along > 0;
            backwards += along < 0 && before.facing == object->facing;
            facings |= along > 0 ? 1U << object->facing : 0;
            frames |= 1U << object->frame;
        }
        cr_expect(forwards > 200 && backwards == 0, "%s: %d, %d", cases[i].kind, forwards,
                  backwards);
        cr_expect_eq(facings, cases[i].facings, "%s: %X", cases[i].kind, facings);
        cr_expect_eq(frames, object->role == ROLE_FIGURE ? 0x3F : 0x3);
    }
}

Test(scene, marks_a_door_and_a_death_as_cuts) {
    g_autofree Game *game = start_real_game();
    int cuts = 0;
    bool died = false;
    for (int tick = 0; game->scene.status.lives == 4; tick++) { /* west, into a guard's spikes */
        cr_assert_lt(tick, 200);
        run_ticks(game, KEY_BIT(KEY_A), 1);
        cr_expect_eq(player_of(game)->jumped, game->scene.cut);
        cr_expect_eq(player_of(game)->facing, WEST);
        cuts += game->scene.cut;
        died |= g_strcmp0(player_of(game)->kind, "death-sparkle") == 0;
    }
    cr_expect(died);
    cr_expect_eq(cuts, 2);
    cr_expect_eq(game->scene.room.id, 0x2E);
}

Test(scene, shows_a_charm_picked_up) {
    g_autofree Game *game = start_real_game();
    visit_room(game, 0xB4);
    const SceneObject charm = game->scene.room.objects[2];
    cr_assert(charm.graphic >= 96 && charm.graphic <= 102);
    const uint8_t *at = player_of(game)->position;
    memcpy(game->spectrum.memory + knight_lore.at.objects + 2 * RECORD_BYTES + RECORD_POSITION,
           (uint8_t[]){at[0] + 26, at[1], at[2]}, 3);
    run_ticks(game, 0, 1);
    cr_expect(game->scene.room.objects[2].jumped, "it did not slide there");
    run_ticks(game, KEY_BIT(KEY_A), 5);
    run_ticks(game, KEY_BIT(KEY_1), 2);
    cr_expect_eq(game->scene.room.objects[2].graphic, 0);
    cr_assert_not_null(game->scene.status.carried[0].kind);
    cr_expect_str_eq(game->scene.status.carried[0].kind, charm.kind);
    cr_expect_null(game->scene.status.carried[1].kind);
}

Test(scene, every_graphic_that_a_room_can_hold_has_a_kind) {
    for (int graphic = 2; graphic < knight_lore.graphics; graphic++) {
        const bool panel = (graphic >= 88 && graphic <= 90) || (graphic >= 134 && graphic <= 140) ||
                           graphic == 186;
        cr_expect_eq(strcmp(profile_graphic(&knight_lore, graphic)->kind, "unknown") == 0, panel,
                     "%d", graphic);
    }
}

Test(scene, eases_a_turn_and_knows_a_jump) {
    g_autofree Game *game = start_real_game();
    run_ticks(game, 0, 4);
    run_ticks(game, KEY_BIT(KEY_Z), 1);
    const int lag = player_of(game)->turn_lag;
    cr_expect(lag > 20 && lag < 60, "%d degrees of a left turn remain", lag);
    run_ticks(game, 0, 1);
    cr_expect(player_of(game)->turn_lag > 0 && player_of(game)->turn_lag < lag);
    run_ticks(game, 0, 3);
    cr_expect(player_of(game)->turn_lag == 0 && player_of(game)->flight == 0);
    g_autoptr(GString) flight = g_string_new("");
    for (int tick = 0; tick < 14; tick++) {
        run_ticks(game, tick == 0 ? KEY_BIT(KEY_Q) : 0, 1);
        g_string_append_c(flight, "v_^"[player_of(game)->flight + 1]);
    }
    cr_expect(g_regex_match_simple("^_?\\^+v+_+$", flight->str, 0, 0), "%s", flight->str);
}

Test(scene, shows_with_the_cloud_the_charm_that_the_game_flashes) {
    g_autofree Game *game = start_real_game();
    visit_room(game, 0x88);
    const char *promised = nullptr;
    int flashes = 0;
    for (int tick = 0; tick < 60; tick++) {
        run_ticks(game, 0, 1);
        const SceneObject *cloud = &game->scene.room.objects[3];
        if (g_str_has_prefix(cloud->kind, "wanted-")) {
            cr_expect_str_eq(cloud->model, promised);
            cr_expect_str_eq(cloud->aura, "cloud");
            flashes++;
        } else {
            promised = cloud->aura;
        }
    }
    cr_expect_geq(flashes, 5);
}

Test(scene, has_as_neighbours_only_the_rooms_that_were_visited) {
    g_autofree Game *game = start_real_game();
    g_autofree Neighbours *neighbours = g_new0(Neighbours, 1);
    const Room *rooms[COMPASS_POINTS];
    visit_room(game, 0x87);
    const Room west = game->scene.room;
    visit_room(game, 0x88);
    g_autofree Spectrum *before = g_memdup2(&game->spectrum, sizeof *before);
    neighbours_of(neighbours, game, rooms);
    cr_assert(rooms[WEST] && !rooms[EAST] && !rooms[NORTH] && !rooms[SOUTH]);
    cr_expect(rooms[WEST]->id == 0x87 && rooms[WEST]->ink == west.ink);
    cr_expect_eq(rooms[WEST]->objects[SCENE_PLAYER_SLOT].graphic, 0);
    cr_expect_arr_eq(rooms[WEST]->objects[4].anchor, west.objects[4].anchor, 2);
    cr_expect_arr_eq(before->memory, game->spectrum.memory, sizeof before->memory);
}

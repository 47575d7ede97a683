/* What Broomhold has and Knight Lore lacks: fire, blinking after a hit, and another try. */
#include "snapshots/broomhold/interface/layout.h"
#include "tests/play/rig.h"

TestSuite(witch, .init = rig_open, .fini = rig_close);

static void begin_with_a_pad() {
    rig_start("broomhold");
    rig_pad = (PadReport){.is_gamepad = true, .name = "A pad"};
    rig_wait(0.5);
    rig_press_button(PAD(A));
    RIG_AWAIT(play_game(play)->has_scene && rig_scene()->appeared, 8);
    rig_wait(0.5);
}

static int count_of(const char *kind) {
    int count = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        count += g_strcmp0(rig_scene()->room.objects[slot].kind, kind) == 0;
    }
    return count;
}

Test(witch, throws_once_for_the_pads_fire_button_under_either_scheme) {
    begin_with_a_pad();
    for (int original = 0; original < 2; original++) {
        play_set(play, SETTING_CONTROLS, original);
        rig_press_button(PAD(B));
        RIG_AWAIT(count_of("fireball") == 1, 0.5);
        RIG_AWAIT(count_of("fireball") == 0, 3);
        rig_wait(1);
        cr_expect_eq(count_of("fireball"), 0);
    }
}

Test(witch, is_seen_through_while_she_is_safe) {
    begin_with_a_pad();
    play_set(play, SETTING_CALM, true);
    g_clear_pointer(&play->viewer.notice, g_free);
    g_autofree uint8_t *solid = rig_shot("solid");
    play_game(play)->scene.room.objects[SCENE_PLAYER_SLOT].blinking = true;
    g_autofree uint8_t *faint = rig_shot("blinking");
    int changed = 0;
    for (int i = 0; i < RIG_WIDTH * RIG_HEIGHT * 3; i++) {
        changed += abs(solid[i] - faint[i]) > 12;
    }
    cr_expect(changed > 100 && changed < 4000, "%d", changed);
}

Test(witch, tries_the_room_again_for_the_pads_a_at_game_over) {
    begin_with_a_pad();
    const uint8_t next = rig_scene()->room.beyond[EAST];
    cr_assert(shelf_go_to_room(play, next));
    rig_wait(1);
    rig_memory()[BROOMHOLD_HEALTH] = 0;
    RIG_AWAIT(play_game(play)->ending, 5);
    rig_wait(6);
    rig_press_button(PAD(A));
    RIG_AWAIT(play_game(play)->has_scene, 5);
    cr_expect_eq(rig_scene()->room.id, next);
}

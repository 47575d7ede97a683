/* The inspector, the map and the flight over the castle. */
#include "app/play/pages/inspector.h"
#include "hook/record.h"
#include "tests/play/rig.h"
#include "tests/support/drawing.h"

TestSuite(inspection, .init = rig_open, .fini = rig_close);

Test(inspection, steps_back_and_on_again_with_the_same_keys_and_then_with_none) {
    rig_start_in(0x44);
    rig_hold(GLFW_KEY_RIGHT, 0.8);
    rig_tap(GLFW_KEY_F4);
    const uint32_t sum = rig_ram_sum();
    const int x = rig_player()->position[0];
    const uint64_t tick = play->runner->ticker.last.stamp.tick;
    rig_wait(1);
    for (int step = 1; step <= 8; step++) {
        rig_tap(step <= 4 ? GLFW_KEY_LEFT : GLFW_KEY_RIGHT);
        cr_expect_eq(rig_player()->position[0], x - 3 * MIN(step, 8 - step));
        cr_expect_float_eq(runner_blend(play->runner), 1, 1e-4);
    }
    cr_expect_eq(rig_ram_sum(), sum);
    rig_tap(GLFW_KEY_RIGHT);
    cr_expect_eq(strtoull(menu_chosen(&play->menu)->value, nullptr, 10), tick + 1);
    rig_tap(GLFW_KEY_F4);
    cr_expect_not(menu_is_open(&play->menu));
}

Test(inspection, a_click_from_any_camera_shows_that_objects_record_and_the_room_can_be_dumped) {
    enum { FIRE = 22 };
    rig_start_in(0x0E);
    rig_tap(GLFW_KEY_F4);
    const SceneObject *fire = &rig_scene()->room.objects[FIRE];
    const RoomPlan plan = room_plan(&rig_scene()->room);
    for (CameraKind camera = CAMERA_ROOM; camera <= CAMERA_TOP; camera++) {
        play->viewer.inspected_slot = 0;
        g_autofree uint8_t *before = rig_shot("inspector");
        const vec2s size = play->viewer.room_size;
        const vec3s pixel =
            glms_project(glms_vec3_add(world_position(&rig_scene()->room, fire), v3(0, 0, 7)),
                         camera_for(&play->viewer.director.shown, &plan, size.x / size.y).to_clip,
                         (vec4s){{0, 0, size.x, size.y}});
        events_click(play, (vec2s){{pixel.x, size.y - pixel.y}}, true);
        cr_assert_eq(play->viewer.inspected_slot, FIRE, "camera %d", camera);
        g_autofree uint8_t *after = rig_shot("inspector");
        cr_expect_gt(
            difference(&(Studio){.width = RIG_WIDTH, .height = RIG_HEIGHT}, before, after).pixels,
            10);
        rig_tap(GLFW_KEY_TAB);
    }
    const Item *size = &g_array_index(play->menu.items, Item, 4);
    cr_expect(g_str_equal(size->middle, "06 06 0C") && g_str_equal(size->value, "6, 6, 12"));
    rig_choose("Save the room as JSON");
    g_autofree char *hex = record_hex(record_of(&knight_lore, rig_memory(), FIRE), RECORD_BYTES);
    expect_output("jq '.objects[] | select(.slot == 22 and .kind == \"fire\").record' "
                  "filmation/saves/*/room-0E-*.json",
                  hex);
}

static int rooms_shown() {
    int count = 0;
    for (int id = 0; id <= UINT8_MAX; id++) {
        count += room_set_has(play->flight.rooms, id);
    }
    return count;
}

static int lit_pixels(const char *name) {
    g_free(rig_shot(name));
    RIG_AWAIT(!flight_is_moving(&play->flight), 3);
    g_autofree uint8_t *shot = rig_shot(name);
    int count = 0;
    for (int i = 0; i < RIG_WIDTH * (RIG_HEIGHT - 60); i++) {
        count += lightness(shot + (ptrdiff_t)3 * i) > 130; /* the backdrop is under 100 */
    }
    return count;
}

Test(inspection, the_map_has_only_visited_rooms_and_the_game_waits_untouched) {
    rig_start_in(0x2F);
    rig_put_player(80, 128, 128);
    events_control(play, GLFW_KEY_LEFT, true);
    RIG_AWAIT(rig_scene()->room.id == 0x2E, 2);
    rig_tap(GLFW_KEY_F6);
    const uint32_t sum = rig_ram_sum();
    cr_expect_gt(lit_pixels("map"), 5000);
    cr_expect(rooms_shown() == 2 && room_set_has(play->flight.rooms, 0x2E));
    rig_tap(GLFW_KEY_SPACE);
    rig_hold(GLFW_KEY_UP, 3);
    cr_expect_lt(lit_pixels("map-beyond"), 50);
    cr_expect(rig_ram_sum() == sum && play_advance(play, rig_now) >= 0.5);
    rig_tap(GLFW_KEY_F6);
    rig_wait(0.2);
    cr_expect_neq(rig_ram_sum(), sum);
}

Test(inspection, the_whole_castle_can_be_flown_over_and_landed_in) {
    rig_start_in(0x44);
    rig_choose("Assists");
    rig_choose("Fly over the whole castle");
    cr_expect(lit_pixels("castle") > 8000 && rooms_shown() == 128);
    events_wheel(play, 20);
    cr_expect(lit_pixels("castle-close") > 40000 && flight_room_below(&play->flight) == 0x44);
    events_control(play, GLFW_KEY_RIGHT, true);
    RIG_AWAIT(flight_room_below(&play->flight) == 0x45, 2);
    rig_tap(GLFW_KEY_SPACE);
    RIG_AWAIT(rig_scene()->room.id == 0x45 && rig_scene()->appeared, 3);
}

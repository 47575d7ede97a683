/* The cameras in motion, and what is drawn to help. */
#include "tests/play/rig.h"
#include "tests/support/drawing.h"

TestSuite(views, .init = rig_open, .fini = rig_close);

/* Runs the director for a frame, as drawing would. Gives where a point is on the screen. */
static vec2s watch(vec3s point, float *darkness) {
    rig_wait(0);
    Frame frame = {.before = &play->runner->ticker.last.before,
                   .now = rig_scene(),
                   .blend = runner_blend(play->runner),
                   .width = 16,
                   .height = 9,
                   .aids.calm = play->settings.values[SETTING_CALM]};
    *darkness = director_frame(&play->viewer.director, &frame, rig_now);
    const RoomPlan plan = room_plan(&rig_scene()->room);
    const vec4s clip =
        glms_mat4_mulv(camera_for(frame.shot, &plan, 16.0F / 9).to_clip,
                       glms_vec4(glms_vec3_add(play->viewer.director.player, point), 1));
    return (vec2s){{clip.x / clip.w, clip.y / clip.w}};
}

/* The furthest that a point ahead of the player moves on the screen in a frame, unless it is dark.
 */
static float roughest_motion(double seconds, float *darkest) {
    float darkness = 0;
    float roughest = 0;
    static vec2s last;
    *darkest = 0;
    for (int frame = 0; frame < seconds * 60; frame++) {
        const vec2s now = watch(v3(-30, 0, 10), &darkness);
        roughest = darkness > 0.9F ? roughest : fmaxf(roughest, glms_vec2_distance(now, last));
        *darkest = fmaxf(*darkest, darkness);
        last = now;
    }
    return roughest;
}

Test(views, glide_from_camera_to_camera_and_through_a_door_and_fade_after_a_load) {
    float darkest = 0;
    rig_start_in(0x44);
    rig_put_player(100, 128, 128);
    rig_tap(GLFW_KEY_LEFT);
    roughest_motion(1, &darkest);
    for (int change = 0; change < CAMERA_CASTLE + 4; change++) {
        rig_tap(change < CAMERA_CASTLE ? GLFW_KEY_TAB : GLFW_KEY_RIGHT_BRACKET);
        cr_expect_lt(roughest_motion(0.6, &darkest), 0.16, "change %d", change);
        cr_expect_eq(darkest, 0);
    }
    rig_tap(GLFW_KEY_F5);
    events_control(play, GLFW_KEY_LEFT, true);
    cr_expect_lt(roughest_motion(1.3, &darkest), 0.16);
    cr_expect(rig_scene()->room.id == 0x43 && darkest == 0);
    rig_tap(GLFW_KEY_F9);
    cr_expect_lt(roughest_motion(0.6, &darkest), 0.01, "he does not slide back");
    cr_expect_eq(darkest, 1);

    play_set(play, SETTING_CALM, true);
    rig_tap(GLFW_KEY_TAB);
    cr_expect(roughest_motion(0.6, &darkest) < 0.01 && darkest == 1);
}

Test(views, chase_is_never_in_a_standing_wall_or_behind_one) {
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int trial = 0; trial < 3000; trial++) {
        Scene scene = empty_scene();
        scene.room.half_size[trial % 2] = trial % 3 ? 64 : 32;
        const RoomPlan plan = room_plan(&scene.room);
        View view = view_default(CAMERA_CHASE);
        view.heading = g_rand_double_range(random, -4, 4);
        view_orbit(&view, 0, g_rand_double_range(random, -30, 40));
        view_zoom(&view, g_rand_double_range(random, 0.5, 3));
        const vec3s player = v3((plan.half_size[0] - 5) * g_rand_double_range(random, -1, 1),
                                (plan.half_size[1] - 5) * g_rand_double_range(random, -1, 1), 0);
        const Camera camera = camera_aim(&view, &plan, player, 1.7F);
        for (Compass side = 0; side < COMPASS_POINTS; side++) {
            cr_assert(room_plan_outside(&plan, side, camera.eye) < 0 ||
                          camera.wall_heights[side] < 2,
                      "trial %d", trial);
        }
    }
}

static int changed_by(SettingId id, const char *name) {
    const Studio size = {.width = RIG_WIDTH, .height = RIG_HEIGHT};
    g_clear_pointer(&play->viewer.notice, g_free);
    g_autofree uint8_t *before = rig_shot(name);
    play_set(play, id, !play->settings.values[id]);
    g_autofree uint8_t *after = rig_shot(name);
    play_set(play, id, !play->settings.values[id]);
    return difference(&size, before, after).pixels;
}

Test(views, each_aid_shows_and_the_assists_are_off_at_first) {
    rig_start_in(0x38);
    for (SettingId id = SETTING_WANTED_CHARM; id <= SETTING_INFINITE_LIVES; id++) {
        cr_expect_eq(play->settings.values[id], 0);
    }
    cr_expect_gt(changed_by(SETTING_WANTED_CHARM, "wanted"), 80);
    cr_expect_gt(changed_by(SETTING_TRAP_MARKS, "traps"), 80);
    cr_expect_gt(changed_by(SETTING_BOXES, "boxes"), 500);
    cr_expect_gt(changed_by(SETTING_INSET, "inset"), 20000);
    rig_start_in(0x44);
    cr_expect_eq(changed_by(SETTING_TRAP_MARKS, "no-traps"), 0);
    cr_expect_gt(changed_by(SETTING_MARKER, "no-marker"), 20);
}

Test(views, first_person_looks_out_from_his_head) {
    rig_start_in(0x88);
    play_set(play, SETTING_CAMERA, CAMERA_FIRST_PERSON);
    rig_wait(2);
    cr_expect_eq(changed_by(SETTING_MARKER, "first-person"), 0);
    float darkness = 0;
    const vec2s ahead = watch(v3(60, 0, 0), &darkness);
    const vec2s left = watch(v3(60, 30, 0), &darkness);
    cr_expect(fabsf(ahead.x) < 0.01 && fabsf(ahead.y) < 0.3 && left.x < -0.2);
    cr_expect_gt(watch(v3(10, 0, 0), &darkness).y, -1, "the floor a step or two ahead is in view");
}

Test(views, a_machine_that_is_too_slow_gets_a_coarser_room_under_the_same_panels) {
    enum { BYTES = RIG_WIDTH * RIG_HEIGHT * 3, IN_PANEL = (16 * RIG_WIDTH + 19) * 3 };
    rig_start_in(0x88);
    g_clear_pointer(&play->viewer.notice, g_free);
    g_autofree uint8_t *whole = rig_shot("whole");
    while (play->viewer.coarseness < 2) {
        cr_assert(play_measures_frames(play));
        play_count_frame(play, 0.05);
    }
    g_autofree uint8_t *coarse = rig_shot("coarse");
    long difference = 0;
    for (int i = 0; i < BYTES; i++) {
        difference += abs(whole[i] - coarse[i]);
    }
    cr_expect(difference > BYTES / 4 && difference < 4L * BYTES, "%ld", difference);
    cr_expect_arr_eq(whole + IN_PANEL, coarse + IN_PANEL, 3);
    play_set(play, SETTING_QUALITY, QUALITY_FAST + 1);
    cr_expect_eq(play->viewer.coarseness, 0, "a chosen quality is kept to");
}

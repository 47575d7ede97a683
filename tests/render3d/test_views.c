/* Cameras and blending, which need no GL. */
#include "render3d/model/actors.h"
#include "tests/support/drawing.h"

#include <criterion/criterion.h>

static vec3s on_screen(const Camera *camera, vec3s point) {
    const vec4s clip = glms_mat4_mulv(camera->to_clip, glms_vec4(point, 1));
    return glms_vec3_divs(glms_vec3(clip), clip.w);
}

static Camera aim(View view, vec3s player, float aspect) {
    const Scene scene = empty_scene();
    const RoomPlan plan = room_plan(&scene.room);
    return camera_aim(&view, &plan, player, aspect);
}

Test(cameras, frame_the_whole_room_in_any_window_from_any_side) {
    static const CameraKind kinds[] = {CAMERA_ROOM, CAMERA_TOP, CAMERA_SIDE};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int trial = 0; trial < 300; trial++) {
        View view = view_default(kinds[trial % 3]);
        view_orbit(&view, g_rand_double_range(random, -360, 360),
                   g_rand_double_range(random, -100, 100));
        const Camera camera = aim(view, v3(0, 0, 0), exp(g_rand_double_range(random, -1.2, 1.2)));
        float furthest = 0;
        for (int corner = 0; corner < 4; corner++) {
            const vec3s at =
                on_screen(&camera, v3(corner & 1 ? 70 : -70, corner & 2 ? 70 : -70, 0));
            furthest = fmaxf(furthest, fmaxf(fabsf(at.x), fabsf(at.y)));
            const vec3s hazard = on_screen(
                &camera, v3(corner & 1 ? 60 : -60, corner & 2 ? 60 : -60, 96 * HEIGHT_SCALE));
            cr_assert(fabsf(at.z) < 1 && fabsf(hazard.x) < 1 && fabsf(hazard.y) < 1, "trial %d",
                      trial);
        }
        cr_assert(furthest > 0.6F && furthest < 1, "trial %d: %f", trial, furthest);
    }
}

Test(cameras, top_and_side_have_east_to_the_right) {
    const Camera top = aim(view_default(CAMERA_TOP), v3(0, 0, 0), 1);
    cr_expect_gt(on_screen(&top, v3(60, 0, 0)).x, 0.7F);
    cr_expect_gt(on_screen(&top, v3(0, 60, 0)).y, 0.7F);
    const Camera side = aim(view_default(CAMERA_SIDE), v3(0, 0, 0), 1);
    cr_expect_gt(on_screen(&side, v3(60, 0, 0)).x, 0.7F);
    cr_expect_lt(side.eye.y, -100);
}

Test(cameras, chase_from_behind) {
    View view = view_default(CAMERA_CHASE);
    for (Compass facing = 0; facing < COMPASS_POINTS; facing++) {
        view.heading = compass_angle(facing);
        const vec3s player = v3(30, -20, 10);
        const Camera camera = aim(view, player, 1.7F);
        cr_expect_lt(glms_vec3_dot(glms_vec3_sub(camera.eye, player), compass_vector(facing)), -40);
        cr_expect_float_eq(on_screen(&camera, player).x, 0, 1e-3);
    }
}

Test(cameras, cut_down_the_walls_that_are_in_the_way) {
    View view = view_default(CAMERA_ROOM);
    for (int half_turn = 0; half_turn < 2; half_turn++) {
        const Camera camera = aim(view, v3(0, 0, 0), 1);
        for (Compass side = 0; side < COMPASS_POINTS; side++) {
            const bool far = (side == WEST || side == NORTH) != half_turn;
            cr_expect(far ? camera.wall_heights[side] > 60 : camera.wall_heights[side] < 4);
        }
        view_orbit(&view, 180, 0);
    }
}

Test(actors, blend_place_heading_and_pose_unless_the_object_has_jumped) {
    Scene before = empty_scene();
    Scene now = empty_scene();
    put(&before, 0, "man", 0, 0, 0);
    SceneObject *man = put(&now, 0, "man", 4, -8, 12);
    turn_to(man, SOUTH);
    man->action = "walk";
    man->jumped = false;
    Actor actor = actor_between(&before, &now, 0, 0.25F);
    cr_expect_lt(glms_vec3_distance(actor.position, v3(1, -2, 3 * HEIGHT_SCALE)), 1e-5);
    cr_expect_float_eq(actor.heading, -GLM_PIf / 8, 1e-5, "the short way round");
    cr_expect(actor.poses[ACTOR_POSES / 2].name == man->action &&
              actor.poses[ACTOR_POSES / 2].weight == 0.25F);
    man->jumped = true;
    actor = actor_between(&before, &now, 0, 0.25F);
    cr_expect_lt(glms_vec3_distance(actor.position, v3(4, -8, 12 * HEIGHT_SCALE)), 1e-5);
}

#include "render3d/camera.h"

const char *const camera_names[CAMERA_COUNT + 1] = {"room", "original", "top",
                                                    "side", "chase",    NULL};

/* Bearings are degrees anticlockwise from east, to the eye. All but `original` were set by eye. */
static const struct {
    float bearing, pitch, distance;
    bool perspective;
} cameras[CAMERA_COUNT] = {
    [CAMERA_ROOM] = {-45, 30, 420, true}, [CAMERA_ORIGINAL] = {-45, 30, 400, false},
    [CAMERA_TOP] = {-90, 90, 400, false}, [CAMERA_SIDE] = {-90, 12, 400, false},
    [CAMERA_CHASE] = {180, 30, 88, true},
};

static const float near_plane = 8;
static const float far_plane = 800;
static const float frame_fill = 0.975F;
static const float ledge_reach = 16;
static const float coping_height = 4;
static const float arch_height = 36;
static const float headroom = 102 * HEIGHT_SCALE; /* takes in the highest hazards */

View view_default(CameraKind kind) {
    return (View){.kind = kind, .pitch = cameras[kind].pitch, .zoom = 1};
}

void view_orbit(View *view, float yaw, float pitch) {
    view->yaw = remainderf(view->yaw + yaw, 360);
    view->pitch = glm_clamp(view->pitch + pitch, 0, 90);
}

void view_zoom(View *view, float factor) {
    view->zoom = glm_clamp(view->zoom * factor, 0.6F, 3);
}

mat4s camera_look(vec3s target, float bearing, float elevation, float distance, vec3s *eye) {
    const vec3s back = way_at(bearing, elevation);
    const vec3s up = way_at(bearing, elevation + GLM_PI_2f);
    *eye = glms_vec3_muladds(back, distance, target);
    return glms_lookat(*eye, target, up);
}

/* Magnifies the picture about a point of it, and moves that point to the middle. */
static mat4s crop(mat4s to_clip, vec3s centre, float scale) {
    const mat4s magnify = glms_scale_make(v3(scale, scale, 1));
    return glms_mat4_mul(glms_translate(magnify, v3(-centre.x, -centre.y, 0)), to_clip);
}

static vec3s project(mat4s to_clip, vec3s point) {
    const vec4s clip = glms_mat4_mulv(to_clip, glms_vec4(point, 1));
    return glms_vec3_divs(glms_vec3(clip), clip.w);
}

static void take_in(vec3s bounds[2], mat4s to_clip, vec3s point) {
    const vec3s seen = project(to_clip, point);
    bounds[0] = glms_vec3_minv(bounds[0], seen);
    bounds[1] = glms_vec3_maxv(bounds[1], seen);
}

/* Frames the floor, the space above it and the doors. Zooming in drifts to the player. */
static mat4s fit_room(mat4s to_clip, const RoomPlan *plan, vec3s player, float zoom) {
    vec3s bounds[2] = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    for (int i = 0; i < 8; i++) {
        const float border = i & 4 ? 0 : FLOOR_BORDER;
        take_in(bounds, to_clip,
                v3((plan->half_size[0] + border) * (i & 1 ? 1.0F : -1.0F),
                   (plan->half_size[1] + border) * (i & 2 ? 1.0F : -1.0F),
                   i & 4 ? headroom : -FLOOR_DEPTH));
    }
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        float span[2];
        room_plan_span(plan, side, span);
        const float spread = room_styles[plan->style].spread;
        for (int step = 0; step <= WALL_BAYS; step++) {
            const float along =
                glm_lerp(span[0] - WALL_THICKNESS - spread / 2,
                         span[1] + WALL_THICKNESS + spread / 2, (float)step / WALL_BAYS);
            const float top = room_plan_top(plan, side, along) + coping_height;
            take_in(bounds, to_clip,
                    room_plan_place(plan, side, along, WALL_THICKNESS + spread, top));
        }
        if (plan->walls[side].door_sill > 0) {
            take_in(bounds, to_clip,
                    glms_vec3_muladds(compass_vector(side), plan->walls[side].face + ledge_reach,
                                      v3(0, 0, plan->walls[side].door_sill + arch_height)));
        }
    }
    const vec3s low = bounds[0];
    const vec3s high = bounds[1];
    const vec3s centre = glms_vec3_lerp(glms_vec3_center(low, high), project(to_clip, player),
                                        fmaxf(0, 1 - 1 / (zoom * zoom)));
    return crop(to_clip, centre, zoom * 2 * frame_fill / fmaxf(high.x - low.x, high.y - low.y));
}

/* The Spectrum's 256 x 192 pixels, as large as they fit. The floor's centre is 8 pixels below the
 * screen's, and a unit is the square root of 2 pixels. */
static mat4s spectrum_lens(float aspect, float zoom) {
    const float half_height = fmaxf(96, 128 / aspect) / zoom / GLM_SQRT2f;
    const float rise = (8 + PICTURE_DROP_PIXELS) / GLM_SQRT2f;
    return glms_ortho(-half_height * aspect, half_height * aspect, rise - half_height,
                      rise + half_height, near_plane, far_plane);
}

/* A wall goes down as the eye passes behind it, or would if it were `margin` further out. The cut
 * begins just before that, and takes a few degrees of orbit. */
static void cut_walls(Camera *camera, const RoomPlan *plan, vec3s target, float margin) {
    const float distance = glms_vec3_distance(camera->eye, target);
    const float overhead = glm_smoothstep(0.92F, 0.98F, (camera->eye.z - target.z) / distance);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const float outside = room_plan_outside(plan, side, camera->eye) + margin +
                              1.5F * room_styles[plan->style].spread;
        camera->in_front[side] =
            glm_smoothstep(-0.04F * distance - 5, 0.08F * distance - 7, outside);
        camera->cut[side] = fmaxf(camera->in_front[side], overhead);
        camera->wall_heights[side] = room_plan_height(plan, camera->cut[side]);
    }
}

/* An arch fades, by up to `most`, as its wall is cut down and the eye passes behind it. */
static void fade_arches(Camera *camera, const RoomPlan *plan, float most) {
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const float cut = glm_smoothstep(0.1F, 0.9F, camera->cut[side]);
        const float behind = glm_smoothstep(-16, 0, room_plan_outside(plan, side, camera->eye));
        camera->arch_opacity[side] = 1 - most * cut * behind;
    }
}

Camera camera_aim(const View *view, const RoomPlan *plan, vec3s player, float aspect) {
    const bool chase = view->kind == CAMERA_CHASE;
    const vec3s chest = glms_vec3_add(player, v3(0, 0, 14));
    const vec3s ahead = v3(cosf(view->heading), sinf(view->heading), 0);
    const vec3s target = chase ? glms_vec3_muladds(ahead, 14 / view->zoom, chest) : v3(0, 0, 0);
    const float bearing =
        glm_rad(cameras[view->kind].bearing + view->yaw) + (chase ? view->heading : 0);
    const float distance = cameras[view->kind].distance / (chase ? view->zoom : 1);

    const float level = glm_smoothstep(24, 14, view->pitch);
    Camera camera;
    const mat4s look = camera_look(target, bearing, glm_rad(view->pitch), distance, &camera.eye);
    /* From nearly level, a wall seen edge-on hides its door, so it goes down too. */
    cut_walls(&camera, plan, target, chase ? 0 : 0.26F * level * distance);
    fade_arches(&camera, plan, chase ? 1 : view->kind == CAMERA_SIDE ? 0.75F * level : 0);

    /* On a tall screen, it is the width that keeps the field of view. */
    const float field = 2 * atanf(tanf(glm_rad(25)) / fminf(aspect, 1));
    const mat4s lens = cameras[view->kind].perspective
                           ? glms_perspective(field, aspect, near_plane, far_plane)
                           : spectrum_lens(aspect, view->zoom);
    camera.to_clip = glms_mat4_mul(lens, look);
    if (!chase && view->kind != CAMERA_ORIGINAL) {
        camera.to_clip = fit_room(camera.to_clip, plan, chest, view->zoom);
    }
    return camera;
}

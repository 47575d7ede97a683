#include "render3d/camera.h"

const char *const camera_names[CAMERA_COUNT + 1] = {"room",  "original",     "top",    "side",
                                                    "chase", "first-person", "castle", nullptr};

/* Bearings are degrees anticlockwise from east, to the eye. All but `original` were set by eye. */
static const struct {
    float bearing, pitch, distance;
    bool perspective;
} cameras[CAMERA_COUNT] = {
    [CAMERA_ROOM] = {-45, 30, 420, true},    [CAMERA_ORIGINAL] = {-45, 30, 400, false},
    [CAMERA_TOP] = {-90, 90, 400, false},    [CAMERA_SIDE] = {-90, 12, 400, false},
    [CAMERA_CHASE] = {180, 30, 88, true},    [CAMERA_FIRST_PERSON] = {180, 20, 24, true},
    [CAMERA_CASTLE] = {-58, 38, 5000, true},
};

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
    view->pitch = glm_clamp(view->pitch + pitch,
                            view->kind == CAMERA_FIRST_PERSON ? -50
                            : view->kind == CAMERA_CASTLE     ? 15
                                                              : 0,
                            90);
}

void view_zoom(View *view, float factor) {
    view->zoom = glm_clamp(view->zoom * factor, 0.6F, view->kind == CAMERA_CASTLE ? 16 : 3);
}

mat4s camera_look(vec3s target, float bearing, float elevation, float distance, vec3s *eye) {
    const vec3s back = way_at(bearing, elevation);
    const vec3s up = way_at(bearing, elevation + GLM_PI_2f);
    *eye = glms_vec3_muladds(back, distance, target);
    return glms_lookat(*eye, target, up);
}

bool view_follows(const View *view) {
    return view->kind == CAMERA_CHASE || view->kind == CAMERA_FIRST_PERSON;
}

float view_bearing(const View *view) {
    return glm_rad(cameras[view->kind].bearing + view->yaw) +
           (view_follows(view) ? view->heading : 0);
}

/* Between a perspective lens and a parallel one, w grows more or less with depth. */
static mat4s projection(const Shot *shot, float aspect, vec3s *eye) {
    const float w_at_eye = 1 - shot->perspective;
    const float w_per_depth = shot->perspective / shot->distance;
    const float near_w = w_at_eye + w_per_depth * shot->near;
    const float z_per_depth =
        (near_w + w_at_eye + w_per_depth * shot->far) / (shot->far - shot->near);
    const vec2s slide = glms_vec2_negate(shot->centre);
    const mat4s lens = {{
        {1 / (shot->half_height * aspect), 0, 0, 0},
        {0, 1 / shot->half_height, 0, 0},
        {-slide.x * w_per_depth, -slide.y * w_per_depth, -z_per_depth, -w_per_depth},
        {slide.x * w_at_eye, slide.y * w_at_eye, -near_w - z_per_depth * shot->near, w_at_eye},
    }};
    return glms_mat4_mul(
        lens, camera_look(shot->target, shot->bearing, shot->elevation, shot->distance, eye));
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
static void fit_room(Shot *shot, const RoomPlan *plan, vec3s player, float zoom, float aspect) {
    vec3s eye;
    const mat4s to_clip = projection(shot, aspect, &eye);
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
    const float scale = zoom * 2 * frame_fill / fmaxf(high.x - low.x, high.y - low.y);
    shot->half_height /= scale;
    shot->centre = glms_vec2_scale(glms_vec2(centre), scale);
}

/* The Spectrum's 256 x 192 pixels, as large as they fit. The floor's centre is 8 pixels below the
 * screen's, and a unit is the square root of 2 pixels. */
static void fit_spectrum(Shot *shot, float zoom, float aspect) {
    shot->half_height = fmaxf(96, 128 / aspect) / zoom / GLM_SQRT2f;
    shot->centre.y = (8 + PICTURE_DROP_PIXELS) / GLM_SQRT2f / shot->half_height;
}

/* A tall window shares the loss of width with a gain in height. */
static float lens_height(const Shot *shot, float half_field, float aspect) {
    return shot->distance * tanf(glm_rad(half_field)) / powf(fminf(aspect, 1.3F) / 1.3F, 0.6F);
}

/* The eye swings in from whichever wall he is walking along, which would otherwise fill the view.
 * The wall behind him is down before the eye gets to it. */
static void chase(Shot *shot, const View *view, const RoomPlan *plan, vec3s chest, float aspect) {
    shot->distance /= view->zoom;
    shot->target = glms_vec3_muladds(way_at(view->heading, 0), 14 / view->zoom, chest);
    const vec3s left = way_at(shot->bearing - GLM_PI_2f, 0);
    const float half_width =
        fabsf(left.x) * plan->half_size[0] + fabsf(left.y) * plan->half_size[1];
    const float aside = glms_vec3_dot(chest, left);
    shot->bearing +=
        copysignf(0.26F, aside) * glm_smoothstep(half_width - 30, half_width, fabsf(aside));
    shot->half_height = lens_height(shot, 25, aspect);
    shot->cut_margin = 0;
    shot->arch_fading = 1;
}

/* From the back of his head, so that the edge that he stands on can be seen by looking down. */
static void look_out(Shot *shot, const View *view, vec3s player, float aspect) {
    const vec3s eye =
        glms_vec3_muladds(way_at(view->heading, 0), -3, glms_vec3_add(player, v3(0, 0, 18)));
    shot->target = glms_vec3_muladds(way_at(shot->bearing, shot->elevation), -shot->distance, eye);
    shot->half_height = lens_height(shot, 40, aspect) / sqrtf(view->zoom);
    shot->near = 0.7F;
    shot->cutting = 0;
}

Shot shot_for(const View *view, const RoomPlan *plan, vec3s player, float aspect) {
    const vec3s chest = glms_vec3_add(player, v3(0, 0, 14));
    const float level = glm_smoothstep(24, 14, view->pitch);
    Shot shot = {
        .bearing = view_bearing(view),
        .elevation = glm_rad(view->pitch),
        .distance = cameras[view->kind].distance,
        .half_height = 100,
        .perspective = cameras[view->kind].perspective,
        .near = 8,
        .far = far_plane,
        .cutting = 1,
        /* From nearly level, a wall seen edge-on hides its door, so it goes down too. */
        .cut_margin = 0.26F * level * cameras[view->kind].distance,
        .arch_fading = view->kind == CAMERA_SIDE ? 0.75F * level : 0,
    };
    switch (view->kind) {
    case CAMERA_ORIGINAL: fit_spectrum(&shot, view->zoom, aspect); break;
    case CAMERA_CHASE: chase(&shot, view, plan, chest, aspect); break;
    case CAMERA_FIRST_PERSON: look_out(&shot, view, player, aspect); break;
    default: fit_room(&shot, plan, chest, view->zoom, aspect);
    }
    return shot;
}

Shot shot_of_castle(const View *view, float aspect) {
    const float distance = cameras[CAMERA_CASTLE].distance / view->zoom;
    Shot shot = {.target = v3(view->over.x, view->over.y, 0),
                 .bearing = view_bearing(view),
                 .elevation = glm_rad(view->pitch),
                 .distance = distance,
                 .perspective = 1,
                 .near = distance / 8,
                 .far = distance + 28 * CASTLE_PITCH,
                 .cutting = 1};
    shot.half_height = lens_height(&shot, 17, aspect);
    return shot;
}

static void castle_bounds(const View *view, const MapLayout *layout, const uint8_t *rooms,
                          float aspect, vec3s bounds[2]) {
    const Shot shot = shot_of_castle(view, aspect);
    vec3s eye;
    const mat4s to_clip = projection(&shot, aspect, &eye);
    bounds[0] = glms_vec3_broadcast(INFINITY);
    bounds[1] = glms_vec3_broadcast(-INFINITY);
    for (int id = 0; id <= UINT8_MAX; id++) {
        for (int i = 0; room_set_has(rooms, (uint8_t)id) && i < 8; i++) {
            take_in(bounds, to_clip,
                    glms_vec3_add(castle_place(layout, (uint8_t)id),
                                  v3(i & 1 ? CASTLE_PITCH / 2 : -CASTLE_PITCH / 2,
                                     i & 2 ? CASTLE_PITCH / 2 : -CASTLE_PITCH / 2,
                                     i & 4 ? headroom : 0)));
        }
    }
}

/* Perspective makes each correction rough, so they are repeated, from well outside. */
void view_fit_castle(View *view, const MapLayout *layout, const uint8_t rooms[VISITED_BYTES],
                     float aspect) {
    enum { ROUNDS = 16 };
    view->over = (vec2s){{0}};
    view->zoom = 0.6F;
    for (int round = 0; round < ROUNDS; round++) {
        vec3s bounds[2];
        castle_bounds(view, layout, rooms, aspect, bounds);
        if (!isfinite(bounds[0].x)) {
            return;
        }
        const Shot shot = shot_of_castle(view, aspect);
        const vec3s middle =
            glms_vec3_scale(glms_vec3_center(bounds[0], bounds[1]), 0.7F * shot.half_height);
        const vec3s slide = glms_vec3_muladds(
            way_at(shot.bearing, 0), -middle.y / fmaxf(sinf(shot.elevation), 0.4F),
            glms_vec3_scale(way_at(shot.bearing + GLM_PI_2f, 0), middle.x * aspect));
        view->over = glms_vec2_add(view->over, glms_vec2(slide));
        /* The map needs room for a pin above it and a hint below. */
        view_zoom(view, sqrtf(2 / fmaxf((bounds[1].x - bounds[0].x) / 0.94F,
                                        (bounds[1].y - bounds[0].y) / 0.8F)));
    }
}

static float blend_scale(float from, float to, float amount) {
    return from * powf(to / from, amount);
}

Shot shot_blend(const Shot *from, const Shot *to, float amount) {
    return (Shot){
        .target = glms_vec3_lerp(from->target, to->target, amount),
        .bearing = blend_angle(from->bearing, to->bearing, amount),
        .elevation = glm_lerp(from->elevation, to->elevation, amount),
        .distance = blend_scale(from->distance, to->distance, amount),
        .half_height = blend_scale(from->half_height, to->half_height, amount),
        .centre = glms_vec2_lerp(from->centre, to->centre, amount),
        .perspective = glm_lerp(from->perspective, to->perspective, amount),
        .near = blend_scale(from->near, to->near, amount),
        .far = glm_lerp(from->far, to->far, amount),
        /* Walls stay down until the eye is back within them. */
        .cutting = glm_smoothstep(0, 0.15F, glm_lerp(from->cutting, to->cutting, amount)),
        .cut_margin = glm_lerp(from->cut_margin, to->cut_margin, amount),
        .arch_fading = glm_lerp(from->arch_fading, to->arch_fading, amount),
    };
}

/* A wall goes down as the eye passes behind it, or would if it were the margin further out. The cut
 * begins just before that, and takes a few degrees of orbit. */
static void cut_walls(Camera *camera, const RoomPlan *plan, const Shot *shot) {
    const float distance = shot->distance;
    const float margin = shot->cut_margin;
    const float overhead = shot->cutting * glm_smoothstep(0.92F, 0.98F, sinf(shot->elevation));
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        const float outside = room_plan_outside(plan, side, camera->eye) + margin +
                              1.5F * room_styles[plan->style].spread;
        camera->in_front[side] =
            shot->cutting * glm_smoothstep(-0.04F * distance - 9, 0.09F * distance - 12, outside);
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

Camera camera_for(const Shot *shot, const RoomPlan *plan, float aspect) {
    Camera camera;
    camera.to_clip = projection(shot, aspect, &camera.eye);
    cut_walls(&camera, plan, shot);
    fade_arches(&camera, plan, shot->arch_fading);
    return camera;
}

Camera camera_aim(const View *view, const RoomPlan *plan, vec3s player, float aspect) {
    const Shot shot = shot_for(view, plan, player, aspect);
    return camera_for(&shot, plan, aspect);
}

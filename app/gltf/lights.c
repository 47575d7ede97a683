#include "app/gltf/lights.h"

#include "app/gltf/space.h"
#include "render3d/camera.h"
#include "render3d/stage/lighting.h"

/* Viewers with no exposure control show white under pi lux, so that stands for our light of 1. */
static const float lux = GLM_PIf;
static const float lamp_candela = 1.2F; /* chosen by eye */
static const float field_of_view = 0.45F, aspect = 16.0F / 9, frame_fill = 0.94F;

static json_t *light_of(const char *name, const char *type, vec3s colour, float unit) {
    const float strength = fmaxf(glms_vec3_max(colour), FLT_MIN);
    return json_pack("{ss ss so so}", "name", name, "type", type, "color",
                     glb_numbers(glms_vec3_clamp(glms_vec3_divs(colour, strength), 0, 1).raw, 3),
                     "intensity", glb_number(strength * unit));
}

int lights_add_sun(Glb *glb) {
    const Lighting morning = lighting_at(&(Status){});
    const vec4s way = morning.key_way;
    return glb_add_node(
        glb,
        json_pack("{ss so so}", "name", "sun", "rotation",
                  space_looking_from(atan2f(way.y, way.x), asinf(way.z)), "extensions",
                  glb_light(glb, light_of("sun", "directional", glms_vec3(morning.key), lux))));
}

int lights_add_lamp(Glb *glb, const Light *light, const char *name) {
    json_t *lamp = light_of(name, "point", light->colour, lamp_candela);
    json_object_set_new(lamp, "range", glb_number(fmaxf(light->reach, 1) / UNITS_PER_METRE));
    return glb_add_node(glb, json_pack("{ss so so}", "name", name, "translation",
                                       space_translation(light->at), "extensions",
                                       glb_light(glb, lamp)));
}

/* Where the eye is nearest to the box while it sees all of its corners, centred. */
static vec3s eye_to_see(const vec3s bounds[2], float bearing, float elevation) {
    const float slopes[2] = {frame_fill * aspect * tanf(field_of_view / 2),
                             frame_fill * tanf(field_of_view / 2)};
    vec3s eye;
    const mat4s look = camera_look(glms_vec3_zero(), bearing, elevation, 1, &eye);
    vec3s place = v3(0, 0, -INFINITY); /* as that view has it: right, up and back */
    for (int axis = 0; axis < 2; axis++) {
        /* Each of two opposite sides of the view is pushed in until it meets a corner. */
        float high = -INFINITY;
        float low = INFINITY;
        for (int i = 0; i < 8; i++) {
            const vec3s corner = v3(bounds[i & 1].x, bounds[i >> 1 & 1].y, bounds[i >> 2].z);
            const vec3s seen = glms_mat4_mulv3(look, corner, 0);
            high = fmaxf(high, seen.raw[axis] + seen.z * slopes[axis]);
            low = fminf(low, seen.raw[axis] - seen.z * slopes[axis]);
        }
        place.raw[axis] = (high + low) / 2;
        place.z = fmaxf(place.z, (high - low) / 2 / slopes[axis]);
    }
    return glms_mat4_mulv3(glms_mat4_inv(look), place, 0);
}

int lights_add_camera(Glb *glb, const vec3s bounds[2]) {
    const View view = view_default(CAMERA_ROOM);
    const float bearing = view_bearing(&view);
    const float elevation = glm_rad(view.pitch);
    const vec3s eye = eye_to_see(bounds, bearing, elevation);
    const float metres = glms_vec3_distance(eye, bounds[0]) / UNITS_PER_METRE;
    const int camera = glb_share(
        glb, "cameras",
        json_pack("{ss ss s{so so so so}}", "name", "camera", "type", "perspective", "perspective",
                  "yfov", glb_number(field_of_view), "aspectRatio", glb_number(aspect), "znear",
                  glb_number(metres / 100), "zfar", glb_number(metres * 4)));
    return glb_add_node(glb, json_pack("{ss si so so}", "name", "camera", "camera", camera,
                                       "translation", space_translation(eye), "rotation",
                                       space_looking_from(bearing, elevation)));
}

#include "app/gltf/lights.h"

#include "app/gltf/space.h"
#include "render3d/camera.h"
#include "render3d/stage/lighting.h"

/* Viewers with no exposure control show white under pi lux, so that stands for our light of 1. */
static const float lux = GLM_PIf;
static const float lamp_candela = 1.2F; /* chosen by eye */
static const float field_of_view = 0.45F, aspect = 16.0F / 9;

static json_t *light_of(const char *type, vec3s colour, float unit) {
    const float strength = fmaxf(glms_vec3_max(colour), FLT_MIN);
    return json_pack("{ss ss so so}", "name", type, "type", type, "color",
                     glb_numbers(glms_vec3_clamp(glms_vec3_divs(colour, strength), 0, 1).raw, 3),
                     "intensity", glb_number(strength * unit));
}

int lights_add_sun(Glb *glb) {
    const Lighting morning = lighting_at(&(Status){0});
    const vec4s way = morning.key_way;
    return glb_add_node(
        glb, json_pack("{ss so so}", "name", "sun", "rotation",
                       space_looking_from(atan2f(way.y, way.x), asinf(way.z)), "extensions",
                       glb_light(glb, light_of("directional", glms_vec3(morning.key), lux))));
}

int lights_add_lamp(Glb *glb, const Light *light, const char *owner) {
    json_t *lamp = light_of("point", light->colour, lamp_candela);
    json_object_set_new(lamp, "range", glb_number(fmaxf(light->reach, 1) / UNITS_PER_METRE));
    return glb_add_node(glb, json_pack("{so so so}", "name", json_sprintf("%s light", owner),
                                       "translation", space_translation(light->at), "extensions",
                                       glb_light(glb, lamp)));
}

/* How far from the box's middle an eye must be to see all of its corners. */
static float distance_to_see(const vec3s bounds[2], float bearing, float elevation) {
    const vec3s half = glms_vec3_scale(glms_vec3_sub(bounds[1], bounds[0]), 0.5F);
    const float slope = tanf(field_of_view / 2);
    vec3s eye;
    const mat4s look = camera_look(glms_vec3_zero(), bearing, elevation, 1, &eye);
    float distance = 0;
    for (int i = 0; i < 8; i++) {
        const vec3s signs = v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
        const vec3s seen = glms_mat4_mulv3(look, glms_vec3_mul(half, signs), 0);
        distance = fmaxf(distance, seen.z + fmaxf(fabsf(seen.x) / aspect, fabsf(seen.y)) / slope);
    }
    return distance;
}

int lights_add_camera(Glb *glb, const vec3s bounds[2]) {
    const View view = view_default(CAMERA_ROOM);
    const float bearing = view_bearing(&view);
    const float elevation = glm_rad(view.pitch);
    const float distance = distance_to_see(bounds, bearing, elevation);
    const vec3s eye = glms_vec3_muladds(way_at(bearing, elevation), distance,
                                        glms_vec3_center(bounds[0], bounds[1]));
    const float metres = distance / UNITS_PER_METRE;
    const int camera = glb_share(
        glb, "cameras",
        json_pack("{ss ss s{so so so so}}", "name", "camera", "type", "perspective", "perspective",
                  "yfov", glb_number(field_of_view), "aspectRatio", glb_number(aspect), "znear",
                  glb_number(metres / 100), "zfar", glb_number(metres * 4)));
    return glb_add_node(glb, json_pack("{ss si so so}", "name", "camera", "camera", camera,
                                       "translation", space_translation(eye), "rotation",
                                       space_looking_from(bearing, elevation)));
}

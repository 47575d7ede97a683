/* Every colour and angle here was chosen by eye. */
#include "render3d/stage/lighting.h"

#include "render3d/mesh.h"
#include "render3d/room/plan.h"

/* The sun goes from south to south-west, and the moon comes back, so shadows never jump. */
typedef struct {
    float hour; /* the day is 0 to 1, and the night 1 to 2 */
    float bearing, elevation;
    float key[3], fill[3], sky[3], ground[3], backdrop[3];
} Moment;

// clang-format off
static const Moment moments[] = {
    {0.00F,  -84, 47, {1.06F, 1.00F, 0.88F}, {0.13F, 0.13F, 0.14F}, {0.14F, 0.18F, 0.29F}, {0.06F, 0.06F, 0.07F}, {0.006F, 0.007F, 0.014F}},
    {0.40F, -106, 54, {1.00F, 0.97F, 0.90F}, {0.14F, 0.14F, 0.15F}, {0.15F, 0.19F, 0.30F}, {0.07F, 0.06F, 0.07F}, {0.006F, 0.008F, 0.016F}},
    {0.74F, -120, 48, {1.10F, 0.96F, 0.74F}, {0.14F, 0.13F, 0.13F}, {0.14F, 0.17F, 0.28F}, {0.07F, 0.06F, 0.06F}, {0.007F, 0.007F, 0.014F}},
    {0.89F, -128, 36, {1.40F, 0.62F, 0.22F}, {0.13F, 0.10F, 0.12F}, {0.13F, 0.12F, 0.25F}, {0.07F, 0.04F, 0.05F}, {0.017F, 0.006F, 0.012F}},
    {1.00F, -130, 46, {0.34F, 0.45F, 0.74F}, {0.10F, 0.12F, 0.18F}, {0.06F, 0.09F, 0.20F}, {0.02F, 0.03F, 0.06F}, {0.001F, 0.003F, 0.010F}},
    {1.40F, -108, 54, {0.32F, 0.45F, 0.72F}, {0.10F, 0.12F, 0.18F}, {0.05F, 0.09F, 0.19F}, {0.02F, 0.03F, 0.06F}, {0.001F, 0.003F, 0.009F}},
    {1.76F,  -92, 48, {0.34F, 0.45F, 0.74F}, {0.10F, 0.12F, 0.18F}, {0.06F, 0.09F, 0.20F}, {0.02F, 0.03F, 0.06F}, {0.001F, 0.003F, 0.010F}},
    {1.91F,  -84, 38, {1.00F, 0.60F, 0.56F}, {0.11F, 0.11F, 0.15F}, {0.12F, 0.14F, 0.28F}, {0.05F, 0.05F, 0.07F}, {0.011F, 0.006F, 0.017F}},
};

static const Moment unchanging[] = {
    [SHIP_LIGHT]   = {0, -104, 52, {0.80F, 0.90F, 1.02F}, {0.14F, 0.16F, 0.20F}, {0.13F, 0.18F, 0.28F}, {0.06F, 0.08F, 0.12F}, {0.001F, 0.002F, 0.006F}},
    [FOREST_LIGHT] = {0, -112, 46, {1.16F, 0.98F, 0.66F}, {0.13F, 0.14F, 0.12F}, {0.12F, 0.19F, 0.21F}, {0.05F, 0.07F, 0.04F}, {0.003F, 0.009F, 0.008F}},
    [MOONLIGHT]    = {0, -108, 52, {0.56F, 0.64F, 0.98F}, {0.15F, 0.14F, 0.20F}, {0.11F, 0.11F, 0.25F}, {0.05F, 0.03F, 0.07F}, {0.005F, 0.003F, 0.016F}},
};
// clang-format on

static vec4s between(const float from[3], const float to[3], float amount) {
    return glms_vec4(glms_vec3_lerp(v3(from[0], from[1], from[2]), v3(to[0], to[1], to[2]), amount),
                     0);
}

static Lighting blend(const Moment *from, const Moment *to, float amount) {
    const float bearing = glm_rad(glm_lerp(from->bearing, to->bearing, amount));
    const float elevation = glm_rad(glm_lerp(from->elevation, to->elevation, amount));
    return (Lighting){
        .key_way = glms_vec4(way_at(bearing, elevation), 0),
        .key = between(from->key, to->key, amount),
        .fill = between(from->fill, to->fill, amount),
        .sky = between(from->sky, to->sky, amount),
        .ground = between(from->ground, to->ground, amount),
        .backdrop = between(from->backdrop, to->backdrop, amount),
    };
}

Lighting lighting_at(const Status *status) {
    const float hour = status->clock + (status->night ? 1.0F : 0.0F);
    const Moment *from = &moments[G_N_ELEMENTS(moments) - 1];
    const Moment *to = moments;
    for (; from > moments && from->hour > hour; from--) {
        to = from;
    }
    return blend(from, to, (hour - from->hour) / ((to == moments ? 2 : to->hour) - from->hour));
}

Lighting lighting_in(const Room *room, const Status *status) {
    const Ambience ambience = room_styles[room_style_of(room)].ambience;
    return ambience == DAY_AND_NIGHT ? lighting_at(status)
                                     : blend(&unchanging[ambience], &unchanging[ambience], 0);
}

Lighting lighting_for_icons() {
    Lighting lighting = lighting_at(&(Status){});
    lighting.fill = glms_vec4_scale(lighting.fill, 3);
    return lighting;
}

vec3s lighting_ink(uint8_t ink) {
    /* The Spectrum's colours, as stone might have them. */
    static const uint32_t inks[8] = {0xB0B0B0, 0x8898FF, 0xFF8878, 0xF088EC,
                                     0x70EC88, 0x48D8FF, 0xFFD458, 0xFFFFFF};
    return colour_from_hex(inks[ink & 7]);
}

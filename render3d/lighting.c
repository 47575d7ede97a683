/* Every colour here was chosen by eye. */
#include "render3d/lighting.h"

#include "render3d/mesh.h"

float lighting_darkness(const Status *status) {
    const float changed = glm_smoothstep(0.86F, 1, status->clock);
    return status->night ? 1 - changed : changed;
}

static vec4s between(vec3s day, vec3s night, float darkness) {
    return glms_vec4(glms_vec3_lerp(day, night, darkness), 0);
}

Lighting lighting_for(uint8_t ink, float darkness) {
    /* The Spectrum's colours, softened. */
    static const uint32_t inks[8] = {0xB0B0B0, 0x8898FF, 0xFF8878, 0xFF8CEC,
                                     0x8CF088, 0x78E4FF, 0xFFD868, 0xFFFFFF};
    return (Lighting){
        /* As in the game's sprites, tops are brightest and east faces darkest. */
        .key_way = glms_vec4(glms_vec3_normalize(v3(0.16F, -0.50F, 0.85F)), 0),
        .key = between(v3(0.74F, 0.66F, 0.54F), v3(0.32F, 0.42F, 0.66F), darkness),
        .fill = between(v3(0.27F, 0.25F, 0.23F), v3(0.20F, 0.21F, 0.28F), darkness),
        .sky = between(v3(0.25F, 0.27F, 0.33F), v3(0.11F, 0.14F, 0.26F), darkness),
        .ground = between(v3(0.13F, 0.11F, 0.10F), v3(0.04F, 0.05F, 0.09F), darkness),
        .ink = glms_vec4(colour_from_hex(inks[ink & 7]), 0),
    };
}

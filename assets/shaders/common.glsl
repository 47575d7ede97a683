// What every shader begins with. render3d/gl/program.c defines the constants that C shares.

// Laid out as FrameBlock in render3d/passes/frame_block.c. Colours are linear.
layout(std140) uniform Frame {
    mat4 to_clip;
    mat4 from_clip;
    mat4 to_shadow;
    vec4 eye;
    vec4 key_way, key_light, fill_light, sky_light, ground_light, backdrop;
    vec4 lamp_places[MOST_LIGHTS]; // w is 1 / reach squared
    vec4 lamp_colours[MOST_LIGHTS];
    int lamp_count;
};

// Unlike normalize, it is defined for a vector of no length.
vec3 unit(vec3 way) {
    return way * inversesqrt(max(dot(way, way), 1e-30));
}

float brightness(vec3 colour) {
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

// 1 up to `from`, and smoothly down to 0 at `to`.
float fading(float from, float to, float value) {
    return 1.0 - smoothstep(from, to, value);
}

// Linear light to what a screen takes: unchanged in the dark, rolled off towards white, and
// gamma-encoded.
vec3 for_screen(vec3 light) {
    const float knee = 0.55;
    vec3 over = max(light - knee, 0.0);
    light = min(light, knee) + over * (1.0 - knee) / (over + 1.0 - knee);
    return pow(max(light, 1e-6), vec3(1.0 / 2.2));
}

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec4 ink_shine_glow_metal;
uniform mat4 placement;
uniform float ceiling;

// Puts the vertex of a prop in its place, and gives that place.
vec3 place_vertex() {
    vec4 at = placement * vec4(position, 1.0);
    gl_Position = to_clip * at;
#ifdef TRIMMED
    gl_ClipDistance[0] = ceiling - at.z;
#endif
    return at.xyz;
}

vec3 place_normal() {
    mat3 m = mat3(placement);
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return unit(cofactors * normal) * (dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}
#else
out vec4 pixel;
#endif

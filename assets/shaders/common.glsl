// What every shader begins with.

#define MOST_LIGHTS 24

// Laid out as FrameBlock in render3d/passes/common.c. Colours are linear.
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

// The room has the nearer half of the depth range, and its neighbours the other.
const float ROOM_DEPTH = 0.5;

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
    return normalize(mat3(placement) * normal);
}
#else
out vec4 pixel;
#endif

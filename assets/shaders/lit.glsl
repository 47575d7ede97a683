// Lit surfaces. The options:
//   PER_PIXEL  light each pixel and soften the shadows; otherwise light each vertex
//   TEXTURED   multiply by `picture`
//   SHADOWED   darken level surfaces that have something above them
// Light is added up linearly and then gamma-encoded. Pictures and shadows multiply the result.

layout(std140) uniform Frame {
    mat4 to_clip;
    mat4 to_shadow;
    vec4 eye;
    vec4 key_way, key_light, fill_light, sky_light, ground_light;
    vec4 room_ink;
};

#ifdef PER_PIXEL
BETWEEN vec3 place;
BETWEEN vec3 facing;
BETWEEN vec3 albedo;
BETWEEN vec2 shine_and_glow;
#else
BETWEEN vec3 lit;
#endif
#ifdef TEXTURED
BETWEEN vec2 texel;
#endif
#ifdef SHADOWED
BETWEEN vec4 shadow_probe; // where to look, and how dark a shadow is here
#endif

vec3 shade(vec3 at, vec3 normal, vec3 colour, float shine, float glow) {
    vec3 to_eye = normalize(eye.xyz - at);
    float key = dot(normal, key_way.xyz);
    vec3 light = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * normal.z);
    light += key_light.rgb * max(key, 0.0) + fill_light.rgb * max(dot(normal, to_eye), 0.0);
#ifndef TEXTURED
    light *= 0.86 + 0.005 * at.z; // so that one level of blocks can be told from the next
#endif
    float gleam = max(dot(normal, normalize(key_way.xyz + to_eye)), 0.0);
    gleam *= gleam * gleam;
    gleam *= gleam * gleam;
    vec3 sum = colour * mix(light, vec3(1.0), glow) + key_light.rgb * shine * gleam * gleam * gleam;
    return pow(max(sum, 1e-6), vec3(1.0 / 2.2));
}

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec3 ink_shine_glow;
uniform mat4 placement;
invariant gl_Position;

void main() {
    vec4 at = placement * vec4(position, 1.0);
    vec3 turned = normalize(mat3(placement) * normal);
    vec3 tinted = colour * mix(vec3(1.0), room_ink.rgb, ink_shine_glow.x);
    gl_Position = to_clip * at;
#ifdef PER_PIXEL
    place = at.xyz;
    facing = turned;
    albedo = tinted;
    shine_and_glow = ink_shine_glow.yz;
#else
    lit = shade(at.xyz, turned, tinted, ink_shine_glow.y, ink_shine_glow.z);
#endif
#ifdef TEXTURED
    texel = uv;
#endif
#ifdef SHADOWED
    // Looking from a little above the surface keeps it from shadowing itself.
    shadow_probe.xyz = (to_shadow * (at + vec4(0.0, 0.0, 1.6, 0.0))).xyz * 0.5 + 0.5;
    shadow_probe.w = 0.42 * smoothstep(0.8, 1.0, turned.z) * (1.0 - ink_shine_glow.z);
#endif
}
#endif

#ifdef FRAGMENT
uniform sampler2D picture;
uniform sampler2DShadow shadows;
out vec4 pixel;

#ifdef SHADOWED
float openness() {
#ifdef PER_PIXEL
    vec2 reach = 1.0 / vec2(textureSize(shadows, 0));
    float sum = 0.0;
    for (int i = 0; i < 9; i++) {
        sum += texture(shadows, shadow_probe.xyz + vec3(reach * vec2(i % 3 - 1, i / 3 - 1), 0.0));
    }
    return sum / 9.0;
#else
    return texture(shadows, shadow_probe.xyz);
#endif
}
#endif

void main() {
#ifdef PER_PIXEL
    pixel = vec4(shade(place, normalize(facing), albedo, shine_and_glow.x, shine_and_glow.y), 1.0);
#else
    pixel = vec4(lit, 1.0);
#endif
#ifdef TEXTURED
    pixel *= texture(picture, texel);
#endif
#ifdef SHADOWED
    pixel.rgb *= 1.0 - shadow_probe.w * (1.0 - openness());
#endif
}
#endif

// The steps from a picture in linear light to the screen. Each fills its target. One of:
//   OCCLUDE  how open each pixel's surroundings are, from depth
//   BRIGHT   halve the picture, keeping what is brighter than white
//   SHRINK   halve it again
//   SPREAD   blur it, and add it to the size above
//   COMPOSE  put these together

BETWEEN vec2 texel;

#ifdef VERTEX
void main() {
    texel = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(texel * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D picture, depths, openness, bloom;

float depth_at(ivec2 at) {
    return texelFetch(depths, clamp(at, ivec2(0), textureSize(depths, 0) - 1), 0).r;
}

vec3 place_at(ivec2 at) {
    vec3 seen = vec3((vec2(at) + 0.5) / vec2(textureSize(depths, 0)), depth_at(at) / ROOM_DEPTH);
    vec4 place = from_clip * vec4(min(seen, vec3(2.0, 2.0, 1.0)) * 2.0 - 1.0, 1.0);
    return place.xyz / place.w;
}

// Four looks, each of which blends four texels.
vec3 blurred(vec2 reach) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        sum += textureLod(picture, texel + reach * corner / vec2(textureSize(picture, 0)), 0.0).rgb;
    }
    return sum / 4.0;
}

#ifdef OCCLUDE
// Of the two ways along a row or column, the one that stays on this surface.
vec3 surface_step(ivec2 middle, vec3 at, ivec2 way) {
    vec3 on = place_at(middle + way) - at, back = at - place_at(middle - way);
    return dot(on, on) < dot(back, back) ? on : back;
}

void main() {
    const float REACH = 9.0;
    const int LOOKS = 12;
    vec2 size = vec2(textureSize(depths, 0));
    ivec2 middle = ivec2(texel * size - 0.25); // off the line between two, when this is half the size
    vec3 at = place_at(middle);
    vec3 normal = unit(cross(surface_step(middle, at, ivec2(1, 0)), surface_step(middle, at, ivec2(0, 1))));
    vec2 scale = vec2(length(vec3(to_clip[0].x, to_clip[1].x, to_clip[2].x)),
                      length(vec3(to_clip[0].y, to_clip[1].y, to_clip[2].y)));
    vec2 reach = 0.5 * REACH * size * scale / (to_clip * vec4(at, 1.0)).w;

    // Each pixel of a 4 x 4 tile looks its own way, and COMPOSE averages the tile.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float own = float((cell.x * 4 + cell.y) * 7 % 16) / 16.0;
    float shut = 0.0;
    for (int i = 0; i < LOOKS; i++) {
        float angle = 2.39996 * float(i) + 6.28318 * float(cell.x + cell.y * 4) / 16.0;
        float out_by = (float(i) + own + 0.3) / float(LOOKS);
        ivec2 look = middle + ivec2(round(reach * out_by * sqrt(out_by) * vec2(cos(angle), sin(angle))));
        vec3 way = place_at(look) - at;
        float apart = length(way) + 1e-3;
        shut += max(dot(way, normal) / apart - 0.14, 0.0) * fading(0.5 * REACH, 1.5 * REACH, apart) *
                float(depth_at(look) < ROOM_DEPTH);
    }
    bool in_room = depth_at(middle) < ROOM_DEPTH;
    pixel = in_room ? vec4(1.0 - min(2.8 * shut / float(LOOKS), 0.85), distance(at, eye.xyz), 0.0, 1.0)
                    : vec4(1.0, 0.0, 0.0, 1.0);
}
#elif defined(BRIGHT)
void main() {
    vec3 light = clamp(blurred(vec2(1.0)), 0.0, 4.0);
    float peak = max(light.r, max(light.g, light.b));
    pixel = vec4(light * smoothstep(0.85, 1.8, peak), 1.0);
}
#elif defined(SHRINK) || defined(SPREAD)
void main() {
    pixel = vec4(blurred(vec2(1.0)) * 0.6 + textureLod(picture, texel, 0.0).rgb * 0.4, 1.0);
}
#else
float smooth_openness() {
    ivec2 size = textureSize(openness, 0);
    ivec2 middle = ivec2(texel * vec2(size));
    float own_distance = texelFetch(openness, middle, 0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec2 found = texelFetch(openness, clamp(middle + ivec2(i & 3, i >> 2) - 2, ivec2(0), size - 1), 0).rg;
        sum += vec2(found.r, 1.0) * max(1.0 - abs(found.g - own_distance) / 5.0, 1e-3);
    }
    return sum.x / sum.y;
}

void main() {
    vec4 light = textureLod(picture, texel, 0.0);
    light.rgb *= mix(1.0, smooth_openness(), light.a);
    light.rgb += 0.11 * textureLod(bloom, texel, 0.0).rgb;
    light.rgb *= 1.0 - 0.45 * smoothstep(0.3, 0.8, distance(texel, vec2(0.5)));
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    pixel = vec4(for_screen(light.rgb) + dither / 255.0, 1.0);
}
#endif
#endif

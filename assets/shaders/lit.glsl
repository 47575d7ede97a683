// Lit surfaces. The options:
//   HIGH      light each pixel, and write linear light, with the share of it that corners shut out
//             in alpha. Otherwise light each vertex, and write what the screen takes.
//   TEXTURED  multiply by `picture`
//   SHADOWED  look up the sun's shadow
//   HAZY      a neighbouring room, which fades into the backdrop

uniform vec3 room_ink;
// x brightens what is higher, so that one level of blocks can be told from the next. y is the
// strength of the light from the eye, which makes figures stand out.
uniform vec2 emphasis;
uniform vec3 paint;        // stands in for a faint texture, when not HIGH
uniform vec4 haze;         // the door; w is how clear the room is there
uniform float haze_reach;

#ifdef HIGH
BETWEEN vec3 place;
BETWEEN vec3 facing;
BETWEEN vec3 albedo;
BETWEEN vec3 shine_glow_metal;
#else
BETWEEN vec4 lit; // w is how much a shadow takes away
#endif
#ifdef TEXTURED
BETWEEN vec2 texel;
#endif
#ifdef SHADOWED
BETWEEN vec3 shadow_probe;
#endif

struct Surface {
    vec3 at, normal, colour;
    float shine, glow, metal;
};

// What one light adds, for each unit of its colour.
vec3 respond(Surface s, vec3 to_eye, vec3 way, float wrap) {
    float slant = dot(s.normal, way);
    vec3 sum = s.colour * (1.0 - 0.55 * s.metal) * max((slant + wrap) / (1.0 + wrap), 0.0);
#ifdef HIGH
    float gleam = pow(max(dot(s.normal, unit(way + to_eye)), 1e-4), 14.0 + 70.0 * s.shine);
    sum += mix(vec3(1.0), 2.0 * s.colour, s.metal) * 1.5 * s.shine * gleam * clamp(4.0 * slant, 0.0, 1.0);
#endif
    return sum;
}

// The light that leaves a surface: from the sun or moon, and from all else.
void shade(Surface s, out vec3 direct, out vec3 ambient) {
    vec3 to_eye = unit(eye.xyz - s.at);
    float head_on = max(dot(s.normal, to_eye), 0.0);
    vec3 around = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * s.normal.z);
    ambient = s.colour * (1.0 - 0.45 * s.metal) * (around + fill_light.rgb * emphasis.y * head_on);

    // What a polished surface mirrors: a bright sky over a dark floor.
    float sky = smoothstep(-0.25, 0.55, reflect(-to_eye, s.normal).z);
    float grazing = (1.0 - head_on) * (1.0 - head_on) * (1.0 - head_on);
    ambient += (sky_light.rgb + 0.4 * key_light.rgb) * (0.15 + sky) *
               (s.colour * s.metal + s.shine * (0.03 + 0.55 * grazing));

    direct = key_light.rgb * respond(s, to_eye, key_way.xyz, 0.0);
#ifndef HIGH
    float gleam = max(dot(s.normal, unit(key_way.xyz + to_eye)), 0.0);
    direct += key_light.rgb * mix(vec3(0.6), s.colour, s.metal) * s.shine * pow(gleam + 1e-4, 20.0);
#endif
#ifndef HAZY
    // Lamps light a paler surface, or their warmth would be lost on a green or a cyan one.
    Surface pale = s;
    pale.colour = mix(s.colour, vec3(brightness(s.colour)), 0.45);
    vec3 lamps = vec3(0.0);
    for (int i = 0; i < lamp_count; i++) {
        vec3 way = lamp_places[i].xyz - s.at;
        float squared = dot(way, way) + 1e-3;
        float out_of_reach = min(squared * lamp_places[i].w, 1.0);
        float strength = (1.0 - out_of_reach) * (1.0 - out_of_reach) / (1.0 + 9.0 * out_of_reach);
        lamps += lamp_colours[i].rgb * strength * respond(pale, to_eye, way * inversesqrt(squared), 0.3);
    }
    ambient += 1.15 * lamps / (1.0 + 2.2 * brightness(lamps)); // so that none burns out what is near
#endif
    float gain = (1.0 + emphasis.x * (s.at.z - 24.0)) * max(1.0 - s.glow, 0.0);
    direct *= gain;
    ambient = ambient * gain + s.colour * s.glow;
}

// A neighbour's light, with its flames dimmed to match.
vec3 through_haze(vec3 light, vec3 at) {
    float clear = haze.w * max(1.0 - distance(at, haze.xyz) / haze_reach, 0.0);
    return mix(backdrop.rgb, light / max(1.0, max(light.r, light.g)), clear * clear);
}

#ifdef VERTEX
void main() {
    vec3 at = place_vertex();
    vec3 turned = place_normal();
    vec3 tinted = colour * mix(vec3(1.0), room_ink, ink_shine_glow_metal.x);
#ifdef HIGH
    place = at;
    facing = turned;
    albedo = tinted;
    shine_glow_metal = ink_shine_glow_metal.yzw;
#else
    vec3 direct, ambient;
    vec3 finish = ink_shine_glow_metal.yzw;
    shade(Surface(at, turned, tinted, finish.x, finish.y, finish.z), direct, ambient);
#ifdef HAZY
    lit = vec4(for_screen(through_haze(direct + ambient, at)), 0.0);
#else
    lit.rgb = for_screen(direct + ambient);
    lit.a = 1.0 - brightness(for_screen(0.25 * direct + ambient)) / brightness(lit.rgb);
#ifndef TEXTURED
    lit.rgb *= paint;
#endif
#endif
#endif
#ifdef TEXTURED
    texel = uv;
#endif
#ifdef SHADOWED
    // Looking from a little off the surface keeps it from shadowing itself.
#ifdef HIGH
    vec3 probe = at + 0.45 * turned + 0.3 * key_way.xyz;
#else
    vec3 probe = at + 0.7 * turned + 1.2 * key_way.xyz;
#endif
    shadow_probe = (to_shadow * vec4(probe, 1.0)).xyz * 0.5 + 0.5;
#endif
}
#endif

#ifdef FRAGMENT
uniform sampler2D picture;
uniform sampler2DShadow shadows;
uniform sampler2D shadow_depths;

#if defined(HIGH) && defined(SHADOWED)
// Points spread evenly over a disc of radius 1.
vec2 in_disc(int i, int count) {
    float angle = 2.39996 * float(i);
    return sqrt((float(i) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

// The further off the thing that casts a shadow, the softer and fainter the shadow is. That also
// keeps it from being taken for the sharp one that falls straight down.
float sunlight() {
    vec2 per_unit = 0.5 * vec2(length(vec3(to_shadow[0].x, to_shadow[1].x, to_shadow[2].x)),
                               length(vec3(to_shadow[0].y, to_shadow[1].y, to_shadow[2].y)));
    float depth_per_unit = 0.5 * length(vec3(to_shadow[0].z, to_shadow[1].z, to_shadow[2].z));
    vec2 dx = dFdx(shadow_probe.xy), dy = dFdy(shadow_probe.xy);
    vec2 dz = vec2(dFdx(shadow_probe.z), dFdy(shadow_probe.z));
    float area = dx.x * dy.y - dx.y * dy.x;
    vec2 slope = vec2(dy.y * dz.x - dx.y * dz.y, dx.x * dz.y - dy.x * dz.x) * area / (area * area + 1e-30);
    slope = clamp(slope, -3.0, 3.0); // of this surface in the map, which each look follows

    float gaps = 0.0, found = 1e-3;
    for (int i = 0; i < 10; i++) {
        vec2 aside = 2.6 * per_unit * in_disc(i, 10) * float(i > 0);
        float gap = shadow_probe.z + dot(slope, aside) - textureLod(shadow_depths, shadow_probe.xy + aside, 0.0).r;
        gaps += max(gap, 0.0);
        found += float(gap > 0.0);
    }
    float gap = gaps / found / depth_per_unit;
    float radius = min(0.45 + 0.055 * gap, 2.6);
    float open = 0.0;
    for (int i = 0; i < 20; i++) {
        vec2 aside = radius * per_unit * in_disc(i, 20);
        open += textureLod(shadows, shadow_probe + vec3(aside, dot(slope, aside)), 0.0);
    }
    return mix(open / 20.0, 1.0, 0.55 * smoothstep(10.0, 70.0, gap));
}
#endif

#if defined(HIGH) && defined(TEXTURED)
// Darker is taken to be deeper.
vec3 bumped(vec3 normal, float level) {
    const float reach = 1.0 / 400.0, sharper = -0.6;
    vec2 rise = vec2(brightness(texture(picture, texel + vec2(reach, 0.0), sharper).rgb),
                     brightness(texture(picture, texel + vec2(0.0, reach), sharper).rgb)) - level;
    vec3 across = cross(dFdy(place), normal), up = cross(normal, dFdx(place));
    vec3 along_u = across * dFdx(texel.x) + up * dFdy(texel.x);
    vec3 along_v = across * dFdx(texel.y) + up * dFdy(texel.y);
    float scale = inversesqrt(max(dot(along_u, along_u), dot(along_v, along_v)) + 1e-30);
    return unit(normal - 3.2 * scale * (rise.x * along_u + rise.y * along_v));
}
#endif

#ifdef HIGH
void main() {
    // Multisampling can take these from outside their triangle, and so outside their range.
    vec3 finish = clamp(shine_glow_metal, vec3(0.0), vec3(1.0, 16.0, 1.0));
    Surface s = Surface(place, unit(facing), clamp(albedo, 0.0, 2.0), finish.x, finish.y, finish.z);
#ifdef TEXTURED
    vec3 painted = texture(picture, texel, -0.6).rgb;
    s.colour *= painted;
    s.normal = bumped(s.normal, brightness(painted));
#endif
    vec3 direct, ambient;
    shade(s, direct, ambient);
#ifdef SHADOWED
    direct *= sunlight();
#endif
    vec3 light = clamp(direct + ambient, 0.0, 32.0);
#ifdef HAZY
    pixel = vec4(through_haze(light, place), 0.0);
#else
    float exposed = brightness(ambient + 0.45 * direct) / (brightness(light) + 1e-5);
    pixel = vec4(light, clamp(exposed, 0.0, 1.0) * max(1.0 - s.glow, 0.0));
#endif
}
#else
void main() {
    pixel = vec4(lit.rgb, 1.0);
#ifdef TEXTURED
    pixel.rgb *= texture(picture, texel).rgb;
#endif
#ifdef SHADOWED
    pixel.rgb *= 1.0 - lit.a * (1.0 - texture(shadows, shadow_probe));
#endif
}
#endif
#endif

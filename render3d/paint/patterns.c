/* Every figure here was chosen by eye. */
#include "render3d/paint/patterns.h"

#include "render3d/noise.h"

#include <string.h>

static float smooth(float from, float to, float value) {
    return glm_smoothstep(from, to, value);
}

static vec3s grey(float brightness) {
    return glms_vec3_broadcast(brightness);
}

/* Soft blotches from -0.5 to 0.5, so many across the tile and up it. Both are powers of 2. */
static float blotches(float x, float y, int across, int up) {
    x = x * (float)across / TILE_UNITS + 1024;
    y = y * (float)up / TILE_UNITS + 1024;
    float corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            noise_at(((int)x + i % 2) & (across - 1), ((int)y + i / 2) & (up - 1), across + 7 * up);
    }
    const float right = glm_smooth(x - (float)(int)x);
    return glm_lerp(glm_lerp(corners[0], corners[1], right),
                    glm_lerp(corners[2], corners[3], right), glm_smooth(y - (float)(int)y)) -
           0.5F;
}

/* Weathered rock: broad stains, flaked patches and pits. */
static float weathering(float x, float y) {
    const float broad = blotches(x, y, 8, 8);
    const float middle = blotches(x + 3 * broad, y, 32, 32);
    const float fine = blotches(x, y, 128, 128);
    const float flaked = smooth(0.12F, 0.2F, broad + 0.55F * middle + 0.12F * fine);
    const float pit = smooth(0.5F, 0.7F, fine + middle);
    return 0.07F * broad + 0.035F * middle + 0.022F * fine - 0.035F * flaked - 0.10F * pit;
}

static vec3s stone(float x, float y) {
    return grey(0.94F + weathering(x, y));
}

/* One dressed stone, with round worn edges and a dark joint round it. */
static vec3s dressed(float x, float y, vec2s within, vec2s size, int seed, float joint) {
    const float corner = 1.3F;
    const float dx = fabsf(within.x - size.x / 2) - size.x / 2 + corner;
    const float dy = fabsf(within.y - size.y / 2) - size.y / 2 + corner;
    const float to_edge = corner - hypotf(fmaxf(dx, 0), fmaxf(dy, 0)) - fminf(fmaxf(dx, dy), 0) +
                          0.5F * blotches(x, y, 16, 16) + 0.25F * blotches(x, y, 64, 64);
    const float slope = (noise_at(seed, 2, 0) - 0.5F) * (within.x / size.x - 0.5F) +
                        (noise_at(seed, 3, 0) - 0.5F) * (within.y / size.y - 0.5F);
    const float face = 0.78F + 0.13F * noise_at(seed, 1, 0) + 0.09F * slope +
                       weathering(x + 23 * (float)seed, y) - 0.10F * smooth(1.5F, 0.2F, to_edge);
    const float warmth = 0.05F * (noise_at(seed, 4, 0) - 0.5F);
    return glms_vec3_scale(v3(1 + warmth, 1, 1 - warmth),
                           glm_lerp(joint, face, smooth(0.08F, 0.5F, to_edge)));
}

/* One flagstone to each cell of the game's grid, so that places can be judged. */
static vec3s flagstones(float x, float y) {
    const int seed = (int)(x / 16) + 4 * (int)(y / 16);
    const vec2s within = {{fmodf(x, 16), fmodf(y, 16)}};
    const vec3s colour = dressed(x, y, within, (vec2s){{16, 16}}, seed, 0.42F);
    const float angle = 6 * noise_at(seed, 5, 0);
    const float off_crack = (within.x - 6) * cosf(angle) + (within.y - 9) * sinf(angle) +
                            3.5F * blotches(x, y, 16, 16) + 0.9F * blotches(x, y, 64, 64);
    const float crack = seed % 5 == 1 ? smooth(0.3F, 0.05F, fabsf(off_crack)) : 0;
    return glms_vec3_scale(colour, 1 - 0.2F * crack);
}

/* Courses 8 high, of stones from 10 to 22 long. */
static vec3s masonry(float x, float y) {
    const int row = (int)(y / 8);
    const float along = fmodf(x + 8 * (float)row + 5 * noise_at(row, 1, 2), TILE_UNITS);
    const int pair = (int)(along / 32);
    const float split = 10 + 12 * noise_at(row, pair, 3);
    const float in_pair = fmodf(along, 32);
    const bool second = in_pair >= split;
    return dressed(x, y, (vec2s){{second ? in_pair - split : in_pair, fmodf(y, 8)}},
                   (vec2s){{second ? 32 - split : split, 8}}, 4 * row + 2 * pair + second, 0.55F);
}

/* Trodden soil, with moss along the lines of the game's grid. */
static vec3s earth(float x, float y) {
    const float to_line = fminf(fabsf(remainderf(x, 16)), fabsf(remainderf(y, 16)));
    const float tufts = blotches(x, y, 128, 128);
    const float growth = 0.42F * smooth(2.4F, 0, to_line) + 0.5F * blotches(x, y, 4, 4) +
                         0.35F * blotches(x, y, 32, 32) + 0.3F * tufts;
    const float pebble = smooth(0.5F, 0.6F, blotches(x, y, 64, 64) + 0.5F * blotches(x, y, 16, 16));
    const vec3s soil =
        glms_vec3_scale(v3(0.93F, 0.82F, 0.70F), 0.9F + 1.4F * weathering(x, y) + 0.12F * pebble);
    const vec3s moss = glms_vec3_scale(v3(0.66F, 0.79F, 0.50F), 0.9F + 0.2F * tufts);
    return glms_vec3_lerp(soil, moss, smooth(0.12F, 0.34F, growth));
}

static vec3s wood(float x, float y) {
    const float swayed = x + 1.6F * blotches(x, y, 16, 8);
    return grey(0.88F + 0.13F * blotches(swayed, y, 128, 4) + 0.10F * blotches(swayed, y, 32, 2));
}

static vec3s bark(float x, float y) {
    const float swayed = x + 2.2F * blotches(x, y, 16, 16);
    const float ridge = smooth(0, 0.22F, fabsf(blotches(swayed, y, 64, 8)));
    return grey(0.70F + 0.24F * ridge + weathering(x, y));
}

static vec3s fur(float x, float y) {
    return grey(0.88F + 0.2F * blotches(x + blotches(x, y, 32, 32), y, 256, 32));
}

static vec3s leaves(float x, float y) {
    const float leaf = blotches(x + 1.5F * blotches(x, y, 32, 32), y, 32, 32);
    return grey(0.72F + 0.26F * smooth(-0.15F, 0.15F, leaf) + 0.12F * blotches(x, y, 64, 64));
}

Pattern pattern_named(const char *name) {
    static const struct {
        const char *name;
        Pattern pattern;
    } patterns[] = {{"stone", stone},     {"flagstones", flagstones},
                    {"masonry", masonry}, {"earth", earth},
                    {"wood", wood},       {"bark", bark},
                    {"fur", fur},         {"leaves", leaves}};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        if (strcmp(patterns[i].name, name) == 0) {
            return patterns[i].pattern;
        }
    }
    return nullptr;
}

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

/* How far a point is inside a rectangle with round corners, whose lower left is the origin. */
static float inside_by(vec2s within, vec2s size, float corner) {
    const float dx = fabsf(within.x - size.x / 2) - size.x / 2 + corner;
    const float dy = fabsf(within.y - size.y / 2) - size.y / 2 + corner;
    return corner - hypotf(fmaxf(dx, 0), fmaxf(dy, 0)) - fminf(fmaxf(dx, dy), 0);
}

/* One dressed stone, with round worn edges and a dark joint round it. */
static vec3s dressed(float x, float y, vec2s within, vec2s size, int seed, float joint) {
    const float to_edge = inside_by(within, size, 1.3F) + 0.5F * blotches(x, y, 16, 16) +
                          0.25F * blotches(x, y, 64, 64);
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

static float off_grid(float x, float y) {
    return fminf(fabsf(remainderf(x, 16)), fabsf(remainderf(y, 16)));
}

/* Trodden soil, with moss along the lines of the game's grid. */
static vec3s earth(float x, float y) {
    const float to_line = off_grid(x, y);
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

/* A sheet of metal with a seam round it and a rivet in each corner. */
static float plate(vec2s within, vec2s size, int seed) {
    const float to_edge = inside_by(within, size, 0.9F);
    const float to_rivet = hypotf(size.x / 2 - fabsf(within.x - size.x / 2) - 1.9F,
                                  size.y / 2 - fabsf(within.y - size.y / 2) - 1.9F);
    const float face = 0.84F + 0.06F * noise_at(seed, 6, 0) + 0.07F * smooth(0.9F, 0.5F, to_edge) -
                       0.2F * smooth(0.65F, 0.4F, to_rivet) + 0.26F * smooth(0.4F, 0.15F, to_rivet);
    return glm_lerp(0.4F, face, smooth(0.12F, 0.42F, to_edge));
}

/* From 0 to 1 in the slots of a grille, one every `pitch`, that stops `margin` from the edges. */
static float slots(vec2s within, vec2s size, float margin, float pitch) {
    return smooth(margin, margin + 0.3F, inside_by(within, size, 0)) *
           smooth(0.3F, 0.15F, fabsf(remainderf(within.y / pitch, 1)));
}

/* A plate to each cell of the game's grid. Some have a grille, and the rest a tread. */
static vec3s deck(float x, float y) {
    const vec2s size = {{16, 16}};
    const int seed = (int)(x / 16) + 4 * (int)(y / 16);
    const vec2s within = {{fmodf(x, 16), fmodf(y, 16)}};
    const float stud =
        smooth(0.6F, 0.35F, fabsf(remainderf(x + 1, 2)) + fabsf(remainderf(y + 1, 2)));
    const float marks = seed % 7 == 2 ? -0.2F * slots(within, size, 3.2F, 2)
                                      : 0.045F * stud * smooth(3.8F, 4, inside_by(within, size, 0));
    return grey(plate(within, size, seed) + marks + 0.035F * blotches(x, y, 8, 8) +
                0.02F * blotches(x, y, 4, 128));
}

/* From the deck up: a row of vents, tall panels, a dark rail for the lights, and wide panels. */
static vec3s bulkhead(float x, float y) {
    static const struct {
        float bottom, height, width, shade;
    } rows[] = {{0, 8, 16, 0.8F}, {8, 36, 16, 1}, {44, 6, 32, 0.66F}, {50, 14, 32, 0.96F}};
    const int row = (y >= rows[1].bottom) + (y >= rows[2].bottom) + (y >= rows[3].bottom);
    const vec2s size = {{rows[row].width, rows[row].height}};
    const vec2s within = {{fmodf(x, size.x), y - rows[row].bottom}};
    const float vent =
        row == 0 ? slots((vec2s){{within.y, within.x}}, (vec2s){{8, 16}}, 2.6F, 1.6F) : 0;
    return grey(rows[row].shade * (plate(within, size, 4 * row + (int)(x / size.x)) - 0.3F * vent +
                                   0.03F * blotches(x, y, 64, 2)));
}

/* Space, with a nebula. At most one star is in each square of two units. */
static vec3s stars(float x, float y) {
    const int column = (int)(x / 2);
    const int row = (int)(y / 2);
    const float off_star = hypotf(fmodf(x, 2) - 0.5F - noise_at(column, row, 1),
                                  fmodf(y, 2) - 0.5F - noise_at(column, row, 2));
    const float size = smooth(0.72F, 1, noise_at(column, row, 3));
    const float star = smooth(0.18F + 0.24F * size, 0.08F, off_star) * fminf(3 * size, 1);
    const float cloud = smooth(-0.1F, 0.55F, blotches(x, y, 4, 8) + 0.4F * blotches(x, y, 16, 16));
    const vec3s space = glms_vec3_lerp(v3(0.02F, 0.03F, 0.10F), v3(0.22F, 0.13F, 0.42F), cloud);
    return glms_vec3_lerp(space, grey(1), star);
}

/* Lays moss over a colour, where there is growth enough. */
static vec3s overgrown(vec3s colour, float x, float y, float growth) {
    const float tufts = blotches(x, y, 128, 128);
    const float thick =
        growth + 0.55F * blotches(x, y, 4, 4) + 0.35F * blotches(x, y, 16, 16) + 0.2F * tufts;
    const vec3s moss = glms_vec3_scale(v3(0.58F, 0.76F, 0.40F), 0.9F + 0.25F * tufts);
    return glms_vec3_lerp(colour, moss, 0.9F * smooth(0.1F, 0.32F, thick));
}

/* From 0 to 1 on a flower. They grow in drifts, at most one to each square of two units. */
static float flowers(float x, float y) {
    const int column = (int)(x / 2);
    const int row = (int)(y / 2);
    const float off_centre = hypotf(fmodf(x, 2) - 0.6F - 0.8F * noise_at(column, row, 4),
                                    fmodf(y, 2) - 0.6F - 0.8F * noise_at(column, row, 5));
    const float drift = blotches(2 * (float)column, 2 * (float)row, 8, 8);
    return noise_at(column, row, 6) < 0.9F * (drift - 0.14F) ? smooth(0.5F, 0.25F, off_centre) : 0;
}

/* Grass strewn with dead leaves and flowers, and worn thin along the lines of the game's grid. */
static vec3s turf(float x, float y) {
    const float blades = 0.6F * blotches(x, y, 128, 128) + 0.4F * blotches(x, y, 64, 64);
    const vec3s grass =
        glms_vec3_scale(glms_vec3_lerp(v3(0.56F, 0.76F, 0.44F), v3(0.74F, 0.84F, 0.46F),
                                       0.5F + blotches(x, y, 8, 8)),
                        0.95F + 0.24F * blades);
    const float worn = smooth(1.1F, 0.1F, off_grid(x, y) + 1.2F * blades + blotches(x, y, 16, 16));
    const float leaf =
        smooth(0.5F, 0.58F, blotches(x + 9, y, 64, 64) + 0.45F * blotches(x, y + 5, 8, 8));
    const vec3s ground = glms_vec3_lerp(glms_vec3_lerp(grass, v3(0.52F, 0.5F, 0.36F), 0.75F * worn),
                                        v3(0.98F, 0.76F, 0.44F), leaf);
    return glms_vec3_lerp(ground, v3(0.96F, 0.96F, 1), flowers(x, y));
}

/* Flagstones that the forest is taking back. */
static vec3s paving(float x, float y) {
    return overgrown(flagstones(x, y), x, y, 0.36F * smooth(2.2F, 0, off_grid(x, y)));
}

/* Masonry with moss in it, and most at its foot. */
static vec3s rubble(float x, float y) {
    return overgrown(masonry(x, y), x, y,
                     0.08F + 0.3F * smooth(9, 0, fabsf(remainderf(y, TILE_UNITS))));
}

/* Pale and dark tiles, one to each cell of the game's grid, with a lozenge where four meet. */
static vec3s chequers(float x, float y) {
    const int column = (int)(x / 16);
    const int row = (int)(y / 16);
    const vec3s tile = dressed(x, y, (vec2s){{fmodf(x, 16), fmodf(y, 16)}}, (vec2s){{16, 16}},
                               column + 4 * row, 0.5F);
    const float off_corner = fabsf(remainderf(x, 16)) + fabsf(remainderf(y, 16));
    const vec3s lozenge =
        glms_vec3_scale(v3(0.92F, 0.8F, 0.62F), 1 - 0.55F * smooth(1.7F, 2.1F, off_corner));
    return glms_vec3_lerp(
        glms_vec3_mul(tile, (column + row) % 2 ? grey(1.04F) : v3(0.78F, 0.82F, 0.84F)), lozenge,
        smooth(2.5F, 2.2F, off_corner));
}

/* Courses 4 high, of bricks 8 long. */
static vec3s bricks(float x, float y) {
    const int row = (int)(y / 4);
    const float along = fmodf(x + 4 * (float)row, TILE_UNITS);
    const int seed = 8 * row + (int)(along / 8);
    const float to_edge =
        inside_by((vec2s){{fmodf(along, 8), fmodf(y, 4)}}, (vec2s){{8, 4}}, 0.7F) +
        0.2F * blotches(x, y, 64, 64);
    const float red = 0.12F * (noise_at(seed, 7, 0) - 0.5F);
    const float face = 0.76F + 0.2F * noise_at(seed, 8, 0) + weathering(x, y);
    return glms_vec3_scale(v3(1 + red, 1, 1 - red),
                           glm_lerp(0.56F, face, smooth(0.1F, 0.45F, to_edge)));
}

Pattern pattern_named(const char *name) {
    static const struct {
        const char *name;
        Pattern pattern;
    } patterns[] = {{"stone", stone},       {"flagstones", flagstones},
                    {"masonry", masonry},   {"earth", earth},
                    {"wood", wood},         {"bark", bark},
                    {"fur", fur},           {"leaves", leaves},
                    {"deck", deck},         {"bulkhead", bulkhead},
                    {"stars", stars},       {"turf", turf},
                    {"paving", paving},     {"rubble", rubble},
                    {"chequers", chequers}, {"bricks", bricks}};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        if (strcmp(patterns[i].name, name) == 0) {
            return patterns[i].pattern;
        }
    }
    return nullptr;
}

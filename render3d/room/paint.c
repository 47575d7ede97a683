/* Every figure here was chosen by eye. */
#include "render3d/room/paint.h"

#include "render3d/noise.h"
#include "render3d/world.h"

static float smooth(float from, float to, float value) {
    return glm_smoothstep(from, to, value);
}

static float bilinear(const float corners[4], float across, float up) {
    return glm_lerp(glm_lerp(corners[0], corners[1], across),
                    glm_lerp(corners[2], corners[3], across), up);
}

/* Soft blotches of that size, from -0.5 to 0.5, which tile if the size divides TILE_UNITS. */
static float blotches(float x, float y, int width, int height) {
    const float column = floorf(x / (float)width);
    const float row = floorf(y / (float)height);
    float corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = noise_at(((int)column + i % 2) & (TILE_UNITS / width - 1),
                              ((int)row + i / 2) & (TILE_UNITS / height - 1), width + 7 * height);
    }
    return bilinear(corners, smooth(0, 1, x / (float)width - column),
                    smooth(0, 1, y / (float)height - row)) -
           0.5F;
}

static float grain(float x, float y) {
    return 0.10F * blotches(x, y, 8, 8) + 0.06F * blotches(x, y, 2, 2) +
           0.04F * blotches(x, y, 1, 1);
}

/* A course of dressed stones, each its own shade, with dark joints and a lit upper edge. */
static float stones(float x, float y, int width, int height, float joint) {
    const int column = (int)floorf(x / (float)width);
    const int row = (int)floorf(y / (float)height);
    const float wear = 0.45F * blotches(x, y, 2, 2);
    const float across = x - (float)(column * width);
    const float up = y - (float)(row * height);
    const float to_edge =
        fminf(fminf(across, (float)width - across), fminf(up, (float)height - up));
    const float face = 0.74F + 0.16F * noise_at(column & (TILE_UNITS / width - 1), row, height);
    const float relief =
        0.10F * smooth(1.4F, 0.5F, (float)height - up) - 0.08F * smooth(1.4F, 0.5F, up);
    return glm_lerp(joint, face + relief, smooth(0.1F, 0.55F, to_edge + wear)) + grain(x, y);
}

/* One flagstone to each cell of the game's grid, so that places can be judged. */
float pattern_flagstones(float x, float y) {
    return stones(x, y, 16, 16, 0.42F);
}

float pattern_masonry(float x, float y) {
    const float stagger = 8 * floorf(y / 8) + 4 * floorf(3 * noise_at((int)(y / 8), 1, 2));
    return stones(fmodf(x + stagger, TILE_UNITS), y, 16, 8, 0.56F);
}

float pattern_earth(float x, float y) {
    const float to_line = fminf(fabsf(remainderf(x, 16)), fabsf(remainderf(y, 16)));
    const float rut = smooth(0.9F, 0, to_line + 0.9F * blotches(x, y, 2, 2));
    const float moss = smooth(0.05F, 0.3F, blotches(x, y, 8, 8) + 0.6F * blotches(x, y, 1, 1));
    return 0.80F + 0.16F * blotches(x, y, 16, 16) + 1.4F * grain(x, y) - 0.14F * rut - 0.09F * moss;
}

float pattern_thicket(float x, float y) {
    const float swayed = x + TILE_UNITS + 3.5F * blotches(x, y, 8, 16);
    const float trunk = sqrtf(fabsf(sinf(swayed * GLM_PIf / 8)));
    return 0.30F + 0.55F * trunk + 0.22F * blotches(swayed, y, 1, 8) + grain(x, y);
}

static Image new_image(int width_units, int height_units) {
    const int width = width_units * TEXELS_PER_UNIT;
    const int height = height_units * TEXELS_PER_UNIT;
    return (Image){width, height, g_malloc((size_t)width * (size_t)height * 4)};
}

static void put_texel(const Image *image, int index, float brightness, float alpha) {
    uint8_t *texel = image->rgba + (ptrdiff_t)index * 4;
    texel[0] = texel[1] = texel[2] = (uint8_t)lrintf(255 * glm_clamp_zo(brightness));
    texel[3] = (uint8_t)lrintf(255 * glm_clamp_zo(alpha));
}

static float units(int texel) {
    return ((float)texel + 0.5F) / TEXELS_PER_UNIT;
}

Image paint_tile(Pattern pattern) {
    const Image image = new_image(TILE_UNITS, TILE_UNITS);
    for (int i = 0; i < image.width * image.height; i++) {
        put_texel(&image, i, pattern(units(i % image.width), units(i / image.width)), 1);
    }
    return image;
}

static bool has(const WallPatch *patch, uint8_t bits, int column, int row) {
    const bool inside = column >= 0 && column < patch->width && row >= 0 && row < patch->height;
    return inside && (patch->texels[row * patch->width + column] & bits);
}

/* Where the artist's steps fall between the dewarp's, a level edge comes out as a row of teeth.
 * Each tooth and each gap counts as half, which makes the edge straight again. */
static float texel_coverage(const WallPatch *patch, uint8_t bits, int x, int y) {
    const bool own = has(patch, bits, x, y);
    const bool lone = has(patch, bits, x - 1, y) != own && has(patch, bits, x + 1, y) != own;
    const bool in_upright_line =
        has(patch, bits, x, y - 1) == own && has(patch, bits, x, y + 1) == own;
    const bool has_twin = has(patch, bits, x - 2, y) == own || has(patch, bits, x + 2, y) == own;
    return lone && has_twin && !in_upright_line ? 0.5F : (float)own;
}

/* texel_coverage for a whole patch, with a border that takes in every look that painting makes. */
enum { COVERAGE_BORDER = PATCH_MARGIN + 2 };

typedef struct {
    int width;
    float *values;
} Coverage;

static Coverage coverage_of(const WallPatch *patch, uint8_t bits) {
    const int width = patch->width + 2 * COVERAGE_BORDER;
    const int count = width * (patch->height + 2 * COVERAGE_BORDER);
    const Coverage coverage = {width, g_new(float, count)};
    for (int i = 0; i < count; i++) {
        coverage.values[i] =
            texel_coverage(patch, bits, i % width - COVERAGE_BORDER, i / width - COVERAGE_BORDER);
    }
    return coverage;
}

/* At a place on the patch, smoothly between texels. */
static float covered(const Coverage *coverage, float x, float y) {
    x += COVERAGE_BORDER - 0.5F;
    y += COVERAGE_BORDER - 0.5F;
    const float *low = &coverage->values[(int)y * coverage->width + (int)x];
    const float *high = low + coverage->width;
    return bilinear((float[]){low[0], low[1], high[0], high[1]}, x - (float)(int)x,
                    y - (float)(int)y);
}

Image paint_patch(const WallPatch *patch) {
    const Image image =
        new_image(patch->width + 2 * PATCH_MARGIN, patch->height + 2 * PATCH_MARGIN);
    const Coverage inked = coverage_of(patch, PIXEL_INK);
    const Coverage opaque = coverage_of(patch, PIXEL_OPAQUE);
    for (int i = 0; i < image.width * image.height; i++) {
        const float x = units(i % image.width) - PATCH_MARGIN;
        const float y = units(i / image.width) - PATCH_MARGIN;
        const float ink = smooth(0.46F, 0.72F, covered(&inked, x, y));
        const float above = covered(&inked, x - 0.3F, y + 0.8F);
        const float below = covered(&inked, x + 0.3F, y - 0.8F);
        const float face = 0.80F + 0.20F * (below - above) + grain(x + 8, y + 8);
        const float shade = fmaxf(0.45F * covered(&opaque, x, y), 0.6F * above);
        put_texel(&image, i, ink * face, fmaxf(ink, shade));
    }
    g_free(inked.values);
    g_free(opaque.values);
    return image;
}

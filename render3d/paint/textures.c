#include "render3d/paint/textures.h"

#include "render3d/paint/patterns.h"

#include <stb_image.h>
#include <string.h>

enum { LONGEST_SIDE = 4096 };

static const Override *user_file(const char *name, const Overrides *overrides) {
    g_autofree char *file = g_strconcat(name, ".png", nullptr);
    return overrides_find(overrides, file);
}

bool texture_exists(const char *name, const Overrides *overrides) {
    return pattern_named(name) || user_file(name, overrides);
}

static Image paint(Pattern pattern, int side) {
    const Image image = {side, side, g_malloc((size_t)side * (size_t)side * 4)};
    const float step = (float)TILE_UNITS / (float)side;
    uint8_t *texel = image.rgba;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, texel += 4) {
            const vec3s colour = pattern(((float)x + 0.5F) * step, ((float)y + 0.5F) * step);
            for (int channel = 0; channel < 3; channel++) {
                texel[channel] = (uint8_t)(255 * glm_clamp_zo(colour.raw[channel]) + 0.5F);
            }
            texel[3] = UINT8_MAX;
        }
    }
    return image;
}

static bool decode(const Override *file, Overrides *overrides, Image *image) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file->bytes, &size);
    if (stbi_info_from_memory(bytes, (int)size, &image->width, &image->height, nullptr) &&
        MAX(image->width, image->height) > LONGEST_SIDE) {
        overrides_complain(overrides, "%s: is %dx%d, past the limit of %d a side. Scale it down",
                           file->path, image->width, image->height, LONGEST_SIDE);
        return false;
    }
    stbi_set_flip_vertically_on_load(true);
    image->rgba =
        stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, nullptr, 4);
    stbi_set_flip_vertically_on_load(false);
    if (!image->rgba) {
        overrides_complain(overrides, "%s: is not a whole PNG (%s). Save it again as one",
                           file->path, stbi_failure_reason());
    }
    /* A texture multiplies, so what is clear is white. */
    for (int i = 0; image->rgba && i < image->width * image->height; i++) {
        uint8_t *texel = image->rgba + (ptrdiff_t)4 * i;
        for (int channel = 0; channel < 3; channel++) {
            texel[channel] = UINT8_MAX - (UINT8_MAX - texel[channel]) * texel[3] / UINT8_MAX;
        }
        texel[3] = UINT8_MAX;
    }
    return image->rgba != nullptr;
}

Image texture_load(const char *name, Overrides *overrides, Quality quality) {
    const Override *file = user_file(name, overrides);
    const Pattern pattern = pattern_named(name);
    Image image = {};
    if (file && decode(file, overrides, &image)) {
        return image;
    }
    return pattern ? paint(pattern, TILE_UNITS * (quality == QUALITY_FAST ? 4 : 8))
                   : (Image){1, 1, g_memdup2("\xFF\xFF\xFF\xFF", 4)};
}

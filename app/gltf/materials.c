#include "app/gltf/materials.h"

#include "app/files/png.h"
#include "render3d/paint/textures.h"
#include "render3d/stage/lighting.h"

#include <string.h>

/* How much of its plain colour lit.glsl takes from a metal. */
static const float metal_share = 0.55F;
/* These were chosen by eye. A flame keeps some plain colour, for views that show no glow. */
static const float dull = 0.95F, polished = 0.25F, least_plain = 0.2F;

void materials_clear(Materials *materials) {
    g_datalist_clear(&materials->textures);
}

bool materials_alike(const Material *a, const Material *b) {
    return a->ink == b->ink && a->shine == b->shine && a->glow == b->glow && a->metal == b->metal &&
           glms_vec3_distance2(glms_vec3_normalize(a->colour), glms_vec3_normalize(b->colour)) <
               1e-6F;
}

static GBytes *texture_as_png(const char *name, Overrides *overrides) {
    const Image image = texture_load(name, overrides, QUALITY_HIGH);
    const size_t width = (size_t)image.width;
    const size_t height = (size_t)image.height;
    g_autofree uint8_t *rgb = g_malloc(width * height * 3);
    for (size_t i = 0; i < width * height; i++) {
        memcpy(rgb + 3 * i, image.rgba + 4 * ((height - 1 - i / width) * width + i % width), 3);
    }
    g_free(image.rgba);
    return png_encode(rgb, image.width, image.height, 3);
}

static int add_texture(const Materials *materials, const char *name) {
    enum { LINEAR = 9729, LINEAR_MIPMAP_LINEAR = 9987 };
    Glb *glb = materials->glb;
    g_autoptr(GBytes) png = texture_as_png(name, materials->overrides);
    g_autofree char *label = g_utf8_make_valid(name, -1);
    const int image = glb_share(glb, "images",
                                json_pack("{ss ss si}", "name", label, "mimeType", "image/png",
                                          "bufferView", glb_add_file(glb, png)));
    const int sampler =
        glb_share(glb, "samplers",
                  json_pack("{si si}", "magFilter", LINEAR, "minFilter", LINEAR_MIPMAP_LINEAR));
    return glb_share(glb, "textures",
                     json_pack("{ss si si}", "name", label, "source", image, "sampler", sampler));
}

/* nullptr for none. */
static json_t *texture_info(Materials *materials, GQuark name) {
    if (!name) {
        return nullptr;
    }
    if (!g_datalist_id_get_data(&materials->textures, name)) {
        const int index = add_texture(materials, g_quark_to_string(name));
        g_datalist_id_set_data(&materials->textures, name, GINT_TO_POINTER(index + 1));
    }
    return json_pack("{si}", "index",
                     GPOINTER_TO_INT(g_datalist_id_get_data(&materials->textures, name)) - 1);
}

static void add_glow(Materials *materials, json_t *material, vec3s light, GQuark texture) {
    const float strength = fmaxf(glms_vec3_max(light), 1);
    json_object_set_new(material, "emissiveFactor",
                        glb_numbers(glms_vec3_divs(light, strength).raw, 3));
    if (texture) {
        json_object_set_new(material, "emissiveTexture", texture_info(materials, texture));
    }
    if (strength > 1) {
        json_object_set_new(
            material, "extensions",
            glb_extension(materials->glb, "KHR_materials_emissive_strength",
                          json_pack("{so}", "emissiveStrength", glb_number(strength))));
    }
}

int materials_add(Materials *materials, const Material *material, GQuark texture, uint8_t ink,
                  const char *owner) {
    const vec3s tint = glms_vec3_lerp(glms_vec3_one(), lighting_ink(ink), material->ink);
    const vec3s colour = glms_vec3_clamp(glms_vec3_mul(material->colour, tint), 0, 1);
    const vec3s plain = glms_vec3_scale(colour, glm_clamp(1 - material->glow, least_plain, 1));
    const vec3s shown = glms_vec3_scale(colour_for_screen(colour), UINT8_MAX);
    json_t *entry = json_pack(
        "{so s{so so* so so}}", "name",
        json_sprintf("%s #%02lx%02lx%02lx", owner, lroundf(shown.x), lroundf(shown.y),
                     lroundf(shown.z)),
        "pbrMetallicRoughness", "baseColorFactor", glb_numbers(glms_vec4(plain, 1).raw, 4),
        "baseColorTexture", texture_info(materials, texture), "metallicFactor",
        glb_number(metal_share * glm_clamp_zo(material->metal)), "roughnessFactor",
        glb_number(glm_lerpc(dull, polished, material->shine)));
    if (material->glow > 0) {
        add_glow(materials, entry, glms_vec3_scale(colour, material->glow), texture);
    }
    return glb_share(materials->glb, "materials", entry);
}

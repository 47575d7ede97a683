#include "render3d/model/library.h"

#include "render3d/model/carving.h"
#include "render3d/model/parser.h"
#include "render3d/paint/textures.h"

/* The deviation from its mean, as a share of white, that cannot be seen at fast quality. */
static const double faint_contrast = 0.03;

typedef struct {
    GLuint id;
    vec3s mean; /* this and `faint` are known only at fast quality */
    bool faint;
} LoadedTexture;

struct Library {
    const SpriteSet *sprites;
    Overrides *overrides;
    GHashTable *named[QUALITY_COUNT]; /* to a LoadedModel, or to nullptr where there is no file */
    GHashTable *made;
    GHashTable *textures[QUALITY_COUNT];
};

void loaded_model_set(LoadedModel *loaded, Model *model) {
    model_free(loaded->model);
    loaded->model = model;
    gpu_mesh_upload(&loaded->gpu, &model->mesh);
    model_bounds(model, loaded->bounds);
    guint dark = 0;
    for (guint i = 0; i < model->mesh.vertices->len; i++) {
        dark += g_array_index(model->mesh.vertices, Vertex, i).material.glow < 0.75F;
    }
    loaded->shadowy = 4 * dark > model->mesh.vertices->len;
}

void loaded_model_clear(LoadedModel *loaded) {
    gpu_mesh_clear(&loaded->gpu);
    g_clear_pointer(&loaded->model, model_free);
}

static void free_loaded(void *loaded) {
    if (loaded) {
        loaded_model_clear(loaded);
        g_free(loaded);
    }
}

static void free_texture(void *texture) {
    glDeleteTextures(1, &((LoadedTexture *)texture)->id);
    g_free(texture);
}

Library *library_new(const SpriteSet *sprites, Overrides *overrides) {
    Library *library = g_new0(Library, 1);
    library->sprites = sprites;
    library->overrides = overrides;
    library->made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_loaded);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        library->named[quality] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_loaded);
        library->textures[quality] = g_hash_table_new_full(nullptr, nullptr, nullptr, free_texture);
    }
    return library;
}

void library_free(Library *library) {
    g_hash_table_unref(library->made);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        g_hash_table_unref(library->named[quality]);
        g_hash_table_unref(library->textures[quality]);
    }
    g_free(library);
}

char *model_name_for_graphic(const char *game, uint8_t graphic) {
    return g_strdup_printf("%s%sgraphic-%d", game ? game : "", game ? "-" : "", graphic);
}

Model *model_load(const char *name, Overrides *overrides, Quality quality) {
    g_autofree char *file = g_strconcat(name, ".model", nullptr);
    g_autoptr(GError) error = nullptr;
    Model *model = model_file_exists(file, overrides)
                       ? model_parse(file, overrides, quality, &error)
                       : nullptr;
    if (!error) {
        return model;
    }
    g_autoptr(GError) own_error = nullptr;
    const bool built_in = model_file_exists(file, nullptr);
    model = built_in ? model_parse(file, nullptr, quality, &own_error) : nullptr;
    g_assert_no_error(own_error);
    overrides_complain(overrides, "%s. %s", error->message,
                       built_in ? "The built-in model is used" : "It is passed over");
    return model;
}

static const LoadedModel *keep(GHashTable *table, const char *key, Model *model) {
    LoadedModel *loaded = model ? g_new0(LoadedModel, 1) : nullptr;
    if (loaded) {
        loaded_model_set(loaded, model);
    }
    g_hash_table_insert(table, g_strdup(key), loaded);
    return loaded;
}

const LoadedModel *library_model(Library *library, const char *name, Quality quality) {
    void *loaded = nullptr;
    return g_hash_table_lookup_extended(library->named[quality], name, nullptr, &loaded)
               ? loaded
               : keep(library->named[quality], name, model_load(name, library->overrides, quality));
}

const LoadedModel *library_model_for(Library *library, const SceneObject *object, Quality quality) {
    g_autofree char *name = model_name_for_graphic(library->sprites->game, object->graphic);
    const LoadedModel *own = library_model(library, name, quality);
    return own || !object->model ? own : library_model(library, object->model, quality);
}

const LoadedModel *library_keep(Library *library, const char *key, Model *(*make)(const void *data),
                                const void *data) {
    const LoadedModel *loaded = g_hash_table_lookup(library->made, key);
    return loaded ? loaded : keep(library->made, key, make(data));
}

typedef struct {
    const Specimen *specimen;
    const SpriteSet *sprites;
} CarvingOrder;

static Model *make_carving(const void *data) {
    const CarvingOrder *order = data;
    return carve(order->specimen, order->sprites);
}

const LoadedModel *library_carving(Library *library, const Specimen *specimen) {
    const uint8_t *size = specimen->object.size;
    g_autofree char *picture = specimen_key(specimen);
    g_autofree char *key =
        g_strdup_printf("carving %s, %d %d %d", picture, size[0], size[1], size[2]);
    return library_keep(library, key, make_carving, &(CarvingOrder){specimen, library->sprites});
}

const SpriteSet *library_sprites(const Library *library) {
    return library->sprites;
}

static void measure_contrast(LoadedTexture *texture, const Image *image) {
    const size_t pixels = (size_t)image->width * (size_t)image->height;
    double variance = 0;
    for (size_t channel = 0; channel < 3; channel++) {
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < pixels; i++) {
            const double value = image->rgba[4 * i + channel] / 255.0;
            sum += value;
            squares += value * value;
        }
        const double mean = sum / (double)pixels;
        texture->mean.raw[channel] = (float)mean;
        variance += (squares / (double)pixels - mean * mean) / 3;
    }
    texture->faint = variance < faint_contrast * faint_contrast;
}

static const LoadedTexture *texture_named(Library *library, GQuark name, Quality quality) {
    GHashTable *table = library->textures[quality];
    LoadedTexture *texture = g_hash_table_lookup(table, GUINT_TO_POINTER(name));
    if (!texture) {
        const Image image = texture_load(g_quark_to_string(name), library->overrides, quality);
        const bool high = quality == QUALITY_HIGH;
        texture = g_new0(LoadedTexture, 1);
        texture->id = texture_new(high ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.width, image.height,
                                  image.rgba, GL_REPEAT);
        if (high) {
            glGenerateMipmap(GL_TEXTURE_2D);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        } else {
            measure_contrast(texture, &image);
        }
        g_free(image.rgba);
        g_hash_table_insert(table, GUINT_TO_POINTER(name), texture);
    }
    return texture;
}

GLuint library_texture(Library *library, GQuark name, Quality quality) {
    return texture_named(library, name, quality)->id;
}

bool library_texture_is_faint(Library *library, GQuark name, vec3s *mean) {
    const LoadedTexture *texture = texture_named(library, name, QUALITY_FAST);
    *mean = texture->mean;
    return texture->faint;
}

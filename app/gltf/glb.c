#include "app/gltf/glb.h"

#include <string.h>

/* Numbers go into the file as they are in memory. */
static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum { UNSIGNED_BYTE = 5121, UNSIGNED_SHORT = 5123, FLOAT = 5126 };
enum { NO_TARGET = 0, VERTEX_TARGET = 34962, INDEX_TARGET = 34963 };
enum { JSON_FORM = JSON_COMPACT | JSON_REAL_PRECISION(9) }; /* enough for any float */

static const char lights_extension[] = "KHR_lights_punctual";

static const struct {
    const char *type;
    int component, target;
} forms[] = {
    [GLB_POSITIONS] = {"VEC3", FLOAT, VERTEX_TARGET},
    [GLB_NORMALS] = {"VEC3", FLOAT, VERTEX_TARGET},
    [GLB_UVS] = {"VEC2", FLOAT, VERTEX_TARGET},
    [GLB_COLOURS] = {"VEC4", UNSIGNED_BYTE, VERTEX_TARGET},
    [GLB_INDICES] = {"SCALAR", UNSIGNED_SHORT, INDEX_TARGET},
};

struct Glb {
    json_t *root;
    json_t *indices; /* of each thing that is shared, by its content */
    GByteArray *buffer;
};

Glb *glb_new() {
    Glb *glb = g_new(Glb, 1);
    *glb = (Glb){json_pack("{s{ss ss}}", "asset", "version", "2.0", "generator", "filmation"),
                 json_object(), g_byte_array_new()};
    return glb;
}

void glb_free(Glb *glb) {
    json_decref(glb->root);
    json_decref(glb->indices);
    g_byte_array_unref(glb->buffer);
    g_free(glb);
}

/* glTF allows no empty list, so each is made with its first item. */
static int append(Glb *glb, const char *list, json_t *item) {
    if (!json_object_get(glb->root, list)) {
        json_object_set_new(glb->root, list, json_array());
    }
    json_t *items = json_object_get(glb->root, list);
    json_array_append_new(items, item);
    return (int)json_array_size(items) - 1;
}

static int append_once(Glb *glb, const char *list, const char *content, json_t *item) {
    g_autofree char *key = g_strconcat(list, content, nullptr);
    if (json_object_get(glb->indices, key)) {
        json_decref(item);
    } else {
        json_object_set_new(glb->indices, key, json_integer(append(glb, list, item)));
    }
    return (int)json_integer_value(json_object_get(glb->indices, key));
}

int glb_share(Glb *glb, const char *list, json_t *item) {
    json_auto_t *nameless = json_copy(item);
    json_object_del(nameless, "name");
    g_autofree char *content = json_dumps(nameless, JSON_FORM | JSON_ENCODE_ANY);
    return append_once(glb, list, content, item);
}

int glb_add_node(Glb *glb, json_t *node) {
    if (json_array_size(json_object_get(node, "children")) == 0) {
        json_object_del(node, "children");
    }
    return append(glb, "nodes", node);
}

json_t *glb_extension(Glb *glb, const char *name, json_t *content) {
    glb_share(glb, "extensionsUsed", json_string(name));
    return json_pack("{so}", name, content);
}

json_t *glb_light(Glb *glb, json_t *light) {
    return glb_extension(glb, lights_extension,
                         json_pack("{si}", "light", append(glb, "lights", light)));
}

static void pad(GByteArray *bytes, uint8_t filler) {
    while (bytes->len % 4 != 0) {
        g_byte_array_append(bytes, &filler, 1);
    }
}

/* `use` keeps equal bytes apart where they mean different things. */
static int add_view(Glb *glb, const void *data, size_t size, int target, int use) {
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, data, size);
    g_autofree char *content = g_strdup_printf("%d %s", use, sum);
    const size_t known = json_object_size(glb->indices);
    const int view =
        append_once(glb, "bufferViews", content,
                    json_pack("{si sI sI so*}", "buffer", 0, "byteOffset",
                              (json_int_t)glb->buffer->len, "byteLength", (json_int_t)size,
                              "target", target ? json_integer(target) : nullptr));
    if (json_object_size(glb->indices) > known) {
        pad(g_byte_array_append(glb->buffer, data, (guint)size), 0);
    }
    return view;
}

int glb_add_file(Glb *glb, GBytes *bytes) {
    return add_view(glb, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), NO_TARGET, -1);
}

/* These must be exact, and so are not rounded. */
static void add_bounds(json_t *accessor, const GArray *positions) {
    vec3s low = g_array_index(positions, vec3s, 0);
    vec3s high = low;
    for (guint i = 1; i < positions->len; i++) {
        low = glms_vec3_minv(low, g_array_index(positions, vec3s, i));
        high = glms_vec3_maxv(high, g_array_index(positions, vec3s, i));
    }
    json_object_set_new(accessor, "min", json_pack("[fff]", low.x, low.y, low.z));
    json_object_set_new(accessor, "max", json_pack("[fff]", high.x, high.y, high.z));
}

int glb_add_data(Glb *glb, GlbData kind, const GArray *elements) {
    const size_t size = (size_t)elements->len * g_array_get_element_size((GArray *)elements);
    json_t *accessor = json_pack("{si si so* si ss}", "bufferView",
                                 add_view(glb, elements->data, size, forms[kind].target, (int)kind),
                                 "componentType", forms[kind].component, "normalized",
                                 kind == GLB_COLOURS ? json_true() : nullptr, "count",
                                 (int)elements->len, "type", forms[kind].type);
    if (kind == GLB_POSITIONS) {
        add_bounds(accessor, elements);
    }
    return glb_share(glb, "accessors", accessor);
}

static void append_word(GByteArray *file, uint32_t word) {
    g_byte_array_append(file, (const uint8_t *)&word, sizeof word);
}

static void append_chunk(GByteArray *file, const char type[4], const GByteArray *content) {
    append_word(file, content->len);
    g_byte_array_append(file, (const uint8_t *)type, 4);
    g_byte_array_append(file, content->data, content->len);
}

GBytes *glb_finish(Glb *glb, json_t *scene) {
    enum { VERSION = 2, HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };
    json_t *lights = json_object_get(glb->root, "lights");
    if (lights) {
        json_object_set_new(glb->root, "extensions",
                            json_pack("{s{sO}}", lights_extension, "lights", lights));
        json_object_del(glb->root, "lights");
    }
    json_object_set_new(glb->root, "scene", json_integer(append(glb, "scenes", scene)));
    append(glb, "buffers", json_pack("{sI}", "byteLength", (json_int_t)glb->buffer->len));
    char *text = json_dumps(glb->root, JSON_FORM);
    g_autoptr(GByteArray) json = g_byte_array_new_take((uint8_t *)text, strlen(text));
    pad(json, ' ');

    const uint32_t size = HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + json->len + glb->buffer->len;
    GByteArray *file = g_byte_array_append(g_byte_array_sized_new(size), (uint8_t *)"glTF", 4);
    append_word(file, VERSION);
    append_word(file, size);
    append_chunk(file, "JSON", json);
    append_chunk(file, "BIN", glb->buffer);
    return g_byte_array_free_to_bytes(file);
}

json_t *glb_number(float number) {
    const double steps = 1e5;
    return json_real(round(number * steps) / steps + 0.0); /* the sum turns -0 into 0 */
}

json_t *glb_numbers(const float *numbers, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, glb_number(numbers[i]));
    }
    return array;
}

#include "app/gltf/meshes.h"

#include "app/gltf/space.h"

/* Indices are 16 bits, and the highest is reserved. */
enum { MOST_VERTICES = UINT16_MAX };

/* The triangles of one material. */
typedef struct {
    Material material;
    GQuark texture;
    GArray *vertices; /* Vertex, posed */
    GArray *indices;  /* uint16_t */
} Primitive;

/* Where a vertex of the model has been put. */
typedef struct {
    const Primitive *primitive;
    uint16_t index;
} Copy;

static void primitive_free(void *data) {
    Primitive *primitive = data;
    g_array_unref(primitive->vertices);
    g_array_unref(primitive->indices);
    g_free(primitive);
}

static Primitive *primitive_for(GPtrArray *primitives, const Material *material, GQuark texture) {
    for (guint i = primitives->len; i-- > 0;) {
        Primitive *primitive = primitives->pdata[i];
        if (primitive->texture == texture && primitive->vertices->len + 3 <= MOST_VERTICES &&
            materials_alike(&primitive->material, material)) {
            return primitive;
        }
    }
    Primitive *primitive = g_new(Primitive, 1);
    *primitive = (Primitive){*material, texture, g_array_new(FALSE, FALSE, sizeof(Vertex)),
                             g_array_new(FALSE, FALSE, sizeof(uint16_t))};
    g_ptr_array_add(primitives, primitive);
    return primitive;
}

static Vertex posed(Vertex vertex, mat4s joint, mat4s for_normals) {
    const vec3s normal = glms_mat4_mulv3(for_normals, vertex.normal, 0);
    const float length = glms_vec3_norm(normal);
    vertex.position = glms_mat4_mulv3(joint, vertex.position, 1);
    vertex.normal = isnormal(length) ? glms_vec3_divs(normal, length) : v3(0, 0, 1);
    return vertex;
}

static void sort_part(GPtrArray *primitives, Copy *copies, const Mesh *mesh, const Part *part,
                      mat4s joint) {
    const Vertex *vertices = (const Vertex *)mesh->vertices->data;
    const mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(joint));
    const bool reflected = glms_mat4_det(joint) < 0;
    for (uint32_t first = 0; first < part->index_count; first += 3) {
        const uint32_t *corners =
            &g_array_index(mesh->indices, uint32_t, part->first_index + first);
        Primitive *primitive =
            primitive_for(primitives, &vertices[corners[0]].material, part->texture);
        for (int k = 0; k < 3; k++) {
            const uint32_t corner = corners[reflected ? 2 - k : k];
            if (copies[corner].primitive != primitive) {
                const Vertex vertex = posed(vertices[corner], joint, for_normals);
                copies[corner] = (Copy){primitive, (uint16_t)primitive->vertices->len};
                g_array_append_val(primitive->vertices, vertex);
            }
            g_array_append_val(primitive->indices, copies[corner].index);
        }
    }
}

static float level_of(const Material *material) {
    return glms_vec3_max(material->colour);
}

/* Gives the primitive's material its brightest shade. False if there is only one shade. */
static bool brighten(Primitive *primitive) {
    float darkest = INFINITY;
    for (guint i = 0; i < primitive->vertices->len; i++) {
        const Material *material = &g_array_index(primitive->vertices, Vertex, i).material;
        darkest = fminf(darkest, level_of(material));
        if (level_of(material) > level_of(&primitive->material)) {
            primitive->material = *material;
        }
    }
    const float level = level_of(&primitive->material);
    if (darkest < level) {
        /* Rounding up lets the floors and walls of many rooms share a few materials. */
        const float rounded = fminf(exp2f(ceilf(2 * log2f(level)) / 2), 1);
        primitive->material.colour = glms_vec3_scale(primitive->material.colour, rounded / level);
    }
    return darkest < level;
}

static json_t *add_attribute(Glb *glb, const Primitive *primitive, GlbData kind) {
    typedef union {
        vec3s vector;
        vec2s uv;
        uint8_t colour[4];
    } Element;
    const guint size = kind == GLB_COLOURS ? 4 : kind == GLB_UVS ? sizeof(vec2s) : sizeof(vec3s);
    g_autoptr(GArray) elements = g_array_sized_new(FALSE, FALSE, size, primitive->vertices->len);
    for (guint i = 0; i < primitive->vertices->len; i++) {
        const Vertex *vertex = &g_array_index(primitive->vertices, Vertex, i);
        Element element;
        if (kind == GLB_COLOURS) {
            const float share = level_of(&vertex->material) / level_of(&primitive->material);
            const uint8_t shade = (uint8_t)lroundf(UINT8_MAX * glm_clamp_zo(share));
            element = (Element){.colour = {shade, shade, shade, UINT8_MAX}};
        } else if (kind == GLB_UVS) {
            element.uv = (vec2s){{vertex->uv.x, 1 - vertex->uv.y}}; /* glTF's v runs down */
        } else {
            element.vector =
                kind == GLB_NORMALS ? space_way(vertex->normal) : space_place(vertex->position);
        }
        g_array_append_val(elements, element);
    }
    return json_integer(glb_add_data(glb, kind, elements));
}

static json_t *add_primitive(Materials *materials, Primitive *primitive, uint8_t ink,
                             const char *name) {
    Glb *glb = materials->glb;
    const bool wanted[] = {[GLB_POSITIONS] = true,
                           [GLB_NORMALS] = true,
                           [GLB_UVS] = primitive->texture != 0,
                           [GLB_COLOURS] = brighten(primitive)};
    static const char *const names[] = {"POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"};
    json_t *attributes = json_object();
    for (GlbData kind = GLB_POSITIONS; kind <= GLB_COLOURS; kind++) {
        if (wanted[kind]) {
            json_object_set_new(attributes, names[kind], add_attribute(glb, primitive, kind));
        }
    }
    const int indices = glb_add_data(glb, GLB_INDICES, primitive->indices);
    return json_pack("{so si si}", "attributes", attributes, "indices", indices, "material",
                     materials_add(materials, &primitive->material, primitive->texture, ink, name));
}

int meshes_add(Materials *materials, const Model *model, const mat4s *joints, uint8_t ink,
               const char *name) {
    g_autoptr(GPtrArray) primitives = g_ptr_array_new_with_free_func(primitive_free);
    g_autofree Copy *copies = g_new0(Copy, model->mesh.vertices->len);
    for (guint i = 0; i < model->parts->len; i++) {
        const Part *part = &g_array_index(model->parts, Part, i);
        sort_part(primitives, copies, &model->mesh, part, joints[part->joint]);
    }
    if (primitives->len == 0) {
        return NO_MESH;
    }
    json_t *entries = json_array();
    for (guint i = 0; i < primitives->len; i++) {
        json_array_append_new(entries, add_primitive(materials, primitives->pdata[i], ink, name));
    }
    return glb_share(materials->glb, "meshes",
                     json_pack("{ss so}", "name", name, "primitives", entries));
}

#include "render3d/mesh.h"

static const float screen_gamma = 2.2F;

Mesh mesh_new() {
    return (Mesh){g_array_new(FALSE, FALSE, sizeof(Vertex)),
                  g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

void mesh_clear(Mesh *mesh) {
    g_array_unref(mesh->vertices);
    g_array_unref(mesh->indices);
}

uint32_t mesh_add_vertex(Mesh *mesh, const Vertex *vertex) {
    g_array_append_vals(mesh->vertices, vertex, 1);
    return mesh->vertices->len - 1;
}

void mesh_add_quad(Mesh *mesh, const Vertex corners[4]) {
    const vec3s facing = glms_vec3_cross(glms_vec3_sub(corners[2].position, corners[0].position),
                                         glms_vec3_sub(corners[3].position, corners[1].position));
    const bool forwards = glms_vec3_dot(facing, corners[0].normal) > 0;
    const uint32_t first = mesh->vertices->len;
    const uint32_t second = first + (forwards ? 1 : 3);
    const uint32_t last = first + (forwards ? 3 : 1);
    const uint32_t indices[6] = {first, second, first + 2, first, first + 2, last};
    g_array_append_vals(mesh->vertices, corners, 4);
    g_array_append_vals(mesh->indices, indices, 6);
}

vec3s colour_from_hex(uint32_t hex) {
    vec3s colour;
    for (int channel = 0; channel < 3; channel++) {
        colour.raw[channel] = powf((float)(hex >> (16 - 8 * channel) & 0xFF) / 255, screen_gamma);
    }
    return colour;
}

vec3s colour_for_screen(vec3s colour) {
    return v3(powf(colour.x, 1 / screen_gamma), powf(colour.y, 1 / screen_gamma),
              powf(colour.z, 1 / screen_gamma));
}

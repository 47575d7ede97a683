#include "render3d/model/solid.h"

#include "render3d/noise.h"

typedef struct {
    uint32_t corner[3];
} Triangle;

Solid solid_new() {
    return (Solid){.points = g_array_new(FALSE, FALSE, sizeof(vec3s)),
                   .triangles = g_array_new(FALSE, FALSE, sizeof(Triangle))};
}

void solid_clear(Solid *solid) {
    g_array_unref(solid->points);
    g_array_unref(solid->triangles);
}

static void add_triangle(Solid *solid, uint32_t a, uint32_t b, uint32_t c) {
    const vec3s *point = (const vec3s *)solid->points->data;
    const vec3s area =
        glms_vec3_cross(glms_vec3_sub(point[b], point[a]), glms_vec3_sub(point[c], point[a]));
    if (glms_vec3_norm(area) > 1e-5F) {
        const Triangle triangle = {{a, b, c}};
        g_array_append_val(solid->triangles, triangle);
    }
}

void solid_add_ring(Solid *solid, const vec3s *points, uint32_t count) {
    const uint32_t start = solid->points->len;
    g_array_append_vals(solid->points, points, count);
    for (uint32_t i = 0; solid->ring_size && i < MAX(count, solid->ring_size); i++) {
        const uint32_t below = solid->ring_start + i % solid->ring_size;
        const uint32_t below_next = solid->ring_start + (i + 1) % solid->ring_size;
        add_triangle(solid, below, below_next, start + (i + 1) % count);
        add_triangle(solid, below, start + (i + 1) % count, start + i % count);
    }
    solid->ring_start = start;
    solid->ring_size = count;
}

void solid_close_ring(Solid *solid, const GArray *triangles, bool first) {
    for (guint i = 0; i < triangles->len; i += 3) {
        const uint32_t *corner = &g_array_index(triangles, uint32_t, i);
        add_triangle(solid, solid->ring_start + corner[0],
                     solid->ring_start + corner[first ? 2 : 1],
                     solid->ring_start + corner[first ? 1 : 2]);
    }
}

/* By place and not by index, so that points that meet stay together, and a coarse mesh has the
 * same lumps as a fine one. Only sideways, so that a top that can be stood on stays level. */
void solid_roughen(Solid *solid, float amount) {
    for (guint i = 0; amount != 0 && i < solid->points->len; i++) {
        vec3s *point = &g_array_index(solid->points, vec3s, i);
        const vec3s at = glms_vec3_scale(*point, 0.45F);
        point->x += amount * 2 * noise_smooth(glms_vec3_adds(at, 17.3F));
        point->y += amount * 2 * noise_smooth(glms_vec3_adds(at, 41.7F));
    }
}

/* The solid's surface in its final place. */
typedef struct {
    vec3s *points;
    vec3s *areas;    /* of each triangle, as an outward vector */
    GSList **around; /* the triangles that meet at each point */
    bool inside_out;
} Surface;

static Surface place(const Solid *solid, mat4s transform) {
    Surface surface = {.points = g_new0(vec3s, solid->points->len),
                       .areas = g_new0(vec3s, solid->triangles->len),
                       .around = g_new0(GSList *, solid->points->len)};
    for (guint i = 0; i < solid->points->len; i++) {
        surface.points[i] = glms_mat4_mulv3(transform, g_array_index(solid->points, vec3s, i), 1);
    }
    float volume = 0;
    for (guint i = 0; i < solid->triangles->len; i++) {
        const uint32_t *corner = g_array_index(solid->triangles, Triangle, i).corner;
        const vec3s origin = surface.points[corner[0]];
        surface.areas[i] = glms_vec3_cross(glms_vec3_sub(surface.points[corner[1]], origin),
                                           glms_vec3_sub(surface.points[corner[2]], origin));
        volume += glms_vec3_dot(origin, surface.areas[i]);
        for (int k = 0; k < 3; k++) {
            surface.around[corner[k]] =
                g_slist_prepend(surface.around[corner[k]], &surface.areas[i]);
        }
    }
    surface.inside_out = volume < 0;
    return surface;
}

static vec3s normal_at(const Surface *surface, uint32_t point, vec3s face, float crease) {
    const vec3s own = glms_vec3_normalize(face);
    const float least = cosf(crease);
    vec3s sum = {{0}};
    for (const GSList *link = surface->around[point]; link; link = link->next) {
        const vec3s other = *(const vec3s *)link->data;
        if (glms_vec3_dot(own, glms_vec3_normalize(other)) >= least) {
            sum = glms_vec3_add(sum, other);
        }
    }
    return glms_vec3_scale_as(sum, surface->inside_out ? -1 : 1);
}

/* How far a triangle looks along each of the solid's own axes. */
static vec3s facing_of(const Solid *solid, const Triangle *triangle) {
    const vec3s *points = (const vec3s *)solid->points->data;
    const vec3s origin = points[triangle->corner[0]];
    return glms_vec3_abs(
        glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(points[triangle->corner[1]], origin),
                                            glms_vec3_sub(points[triangle->corner[2]], origin))));
}

/* A texture is laid on along whichever of those axes the triangle faces most. Its columns run up
 * the sides, and along y on the top. */
static vec2s texture_place(vec3s point, vec3s faces, mat4s transform) {
    const vec3s at = glms_vec3_divs(point, TILE_UNITS);
    const float elsewhere = 0.37F * (transform.m30 + 2 * transform.m31 + 3 * transform.m32);
    if (faces.z > 0.99F * fmaxf(faces.x, faces.y)) {
        return (vec2s){{at.x + elsewhere, at.y}};
    }
    return (vec2s){{(faces.x > 0.99F * faces.y ? at.y : at.x) + elsewhere, at.z}};
}

/* Triangles that are smooth with each other at a point share one vertex there. */
static uint32_t vertex_for(Mesh *mesh, GSList **made, const Vertex *vertex) {
    for (const GSList *link = *made; link; link = link->next) {
        const uint32_t index = GPOINTER_TO_UINT(link->data);
        const Vertex *other = &g_array_index(mesh->vertices, Vertex, index);
        if (glms_vec3_dot(other->normal, vertex->normal) > 0.9999F &&
            glms_vec2_distance2(other->uv, vertex->uv) == 0) {
            return index;
        }
    }
    const uint32_t index = mesh_add_vertex(mesh, vertex);
    *made = g_slist_prepend(*made, GUINT_TO_POINTER(index));
    return index;
}

void solid_emit(const Solid *solid, mat4s transform, Finish finish, Mesh *mesh) {
    const Surface surface = place(solid, transform);
    g_autofree GSList **made = g_new0(GSList *, solid->points->len);
    for (guint i = 0; i < solid->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(solid->triangles, Triangle, i);
        const vec3s faces = facing_of(solid, triangle);
        Material material = finish.material;
        material.colour =
            glms_vec3_scale(material.colour, glms_vec3_max(faces) < 0.95F ? 1 - finish.worn : 1);
        for (int k = 0; k < 3; k++) {
            const uint32_t point = triangle->corner[surface.inside_out ? 2 - k : k];
            const Vertex vertex = {
                .position = surface.points[point],
                .normal = normal_at(&surface, point, surface.areas[i], finish.crease),
                .uv = finish.textured ? texture_place(g_array_index(solid->points, vec3s, point),
                                                      faces, transform)
                                      : (vec2s){{0}},
                .material = material};
            const uint32_t index = vertex_for(mesh, &made[point], &vertex);
            g_array_append_val(mesh->indices, index);
        }
    }
    for (guint i = 0; i < solid->points->len; i++) {
        g_slist_free(made[i]);
        g_slist_free(surface.around[i]);
    }
    g_free(surface.points);
    g_free(surface.areas);
    g_free(surface.around);
}

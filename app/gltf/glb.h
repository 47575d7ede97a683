/* A binary glTF 2.0 file as it is put together. Whatever is added twice is kept once, so like
 * things share their data. Each function takes the JSON that it is given. */
#pragma once

#include <cglm/struct.h>
#include <glib.h>
#include <jansson.h>

typedef struct Glb Glb;

Glb *glb_new();
void glb_free(Glb *glb);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Glb, glb_free)

/* Adds to a list such as "materials", and gives the index there. Things that differ only in name
 * are one thing, under the first name. */
int glb_share(Glb *glb, const char *list, json_t *item);

/* A node has one parent, so it is never shared. An empty list of children is left out. */
int glb_add_node(Glb *glb, json_t *node);

/* Notes that the file uses an extension, and gives an "extensions" object that holds it. */
json_t *glb_extension(Glb *glb, const char *name, json_t *content);

/* The "extensions" of a node that gives this light. Assimp needs each light to have a node and a
 * name of its own, so none is shared. */
json_t *glb_light(Glb *glb, json_t *light);

/* Of a buffer view that holds a file, such as a picture. */
int glb_add_file(Glb *glb, GBytes *bytes);

typedef enum {
    GLB_POSITIONS, /* vec3s */
    GLB_NORMALS,   /* vec3s */
    GLB_UVS,       /* vec2s */
    GLB_COLOURS,   /* uint8_t[4] */
    GLB_INDICES,   /* uint16_t */
} GlbData;

/* Of an accessor. There must be at least one element. */
int glb_add_data(Glb *glb, GlbData kind, const GArray *elements);

/* The whole file, with that as its one scene. */
GBytes *glb_finish(Glb *glb, json_t *scene);

/* An array of numbers, rounded so that those which ought to be equal are. */
json_t *glb_numbers(const float *numbers, int count);
json_t *glb_number(float number);

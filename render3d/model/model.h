/* A solid model: one mesh, cut into the parts that each joint carries, with its poses, lights and
 * particles. It stands on the origin and faces east. */
#pragma once

#include "render3d/mesh.h"

enum { MODEL_MAX_JOINTS = 24, MODEL_NAME_BYTES = 32 };

typedef struct {
    char name[MODEL_NAME_BYTES];
    int parent; /* an earlier joint; the first, "root", has -1 */
    int twin;   /* "right-leg" for "left-leg", and the reverse; otherwise itself */
    vec3s pivot;
    vec3s spin;    /* degrees a second */
    float bob[2];  /* height, and seconds for a round trip */
    float sway[4]; /* degrees about each axis, and seconds for a round trip */
} Joint;

/* A run of the mesh's indices. */
typedef struct {
    int joint;
    GQuark texture; /* its name, or 0 */
    uint32_t first_index, index_count;
} Part;

/* Which of its two drawings of a figure the game is showing. */
typedef enum { FROM_EITHER, FROM_FRONT, FROM_BEHIND } Drawing;

/* What a pose does to one joint. */
typedef struct {
    char pose[MODEL_NAME_BYTES];
    int frame;
    Drawing only;
    int joint;
    vec3s turn, move, scale; /* degrees; game units; factors */
    GQuark file;             /* where its pose begins, for messages */
    int line;
} PoseKey;

typedef struct {
    vec3s at;
    vec3s colour; /* linear, times its strength */
    float reach;  /* it has died away by this distance */
    float flicker;
} Light;

/* Specks of light that are born in an ellipsoid, rise, fade and are born again. */
typedef struct {
    int joint, count;
    vec3s colour; /* as a Light's */
    vec3s at, spread;
    float rise, swirl; /* units and degrees in a life */
    float life;        /* seconds; 0 for ever */
    float size, star;
} Emitter;

typedef struct {
    Mesh mesh;
    Joint joints[MODEL_MAX_JOINTS];
    int joint_count;
    GArray *parts;    /* Part */
    GArray *keys;     /* PoseKey */
    GArray *lights;   /* Light */
    GArray *emitters; /* Emitter */
    bool symmetric;   /* a pose can be mirrored without mirroring the mesh */
} Model;

/* A share of one frame of a pose. A name that the model lacks, or nullptr, does nothing. */
typedef struct {
    const char *name;
    int frame;
    float weight;
    bool mirrored; /* left for right */
    bool from_behind;
} PoseMix;

/* With only its root joint. */
Model *model_new();
void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

/* Gives the triangles that no part has yet to the last joint. */
void model_end_part(Model *model, GQuark texture);

bool model_has_pose(const Model *model, const char *name);

/* Fills in each joint's transform, given the model's own. At 0 seconds nothing has spun, bobbed or
 * swayed. */
void model_pose(const Model *model, mat4s placement, const PoseMix *mix, int count, double seconds,
                mat4s transforms[MODEL_MAX_JOINTS]);

/* The least and greatest corners of the box round the model at rest. */
void model_bounds(const Model *model, vec3s bounds[2]);

/* Moves by `at` after turning by `turn` degrees about x, then y, then z, after scaling. */
mat4s model_transform(vec3s at, vec3s turn, vec3s scale);

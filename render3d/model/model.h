/* A solid model: one mesh, cut into the parts that each joint carries, and its poses.
 * It stands on the origin and faces east. */
#pragma once

#include "render3d/mesh.h"

enum { MODEL_MAX_JOINTS = 24, MODEL_NAME_BYTES = 32 };

typedef struct {
    char name[MODEL_NAME_BYTES];
    int parent; /* an earlier joint; the first, "root", has -1 */
    vec3s pivot;
    vec3s spin;   /* degrees a second */
    float bob[2]; /* height, and seconds for a round trip */
    uint32_t first_index, index_count;
} Joint;

/* What a pose does to one joint. */
typedef struct {
    char pose[MODEL_NAME_BYTES];
    int frame;
    int joint;
    vec3s turn, move, scale; /* degrees; game units; factors */
} PoseKey;

typedef struct {
    Mesh mesh;
    Joint joints[MODEL_MAX_JOINTS];
    int joint_count;
    GArray *keys; /* PoseKey */
} Model;

/* A share of one frame of a pose. A name that the model lacks, or NULL, does nothing. */
typedef struct {
    const char *name;
    int frame;
    float weight;
} PoseMix;

void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

/* Fills in each joint's transform, given the model's own. */
void model_pose(const Model *model, mat4s placement, const PoseMix *mix, int count, double seconds,
                mat4s transforms[MODEL_MAX_JOINTS]);

/* The least and greatest corners of the box round the model at rest. */
void model_bounds(const Model *model, vec3s bounds[2]);

/* Moves by `at` after turning by `turn` degrees about x, then y, then z, after scaling. */
mat4s model_transform(vec3s at, vec3s turn, vec3s scale);

/* Everything that one frame draws, placed and posed. Setting it up draws nothing. */
#pragma once

#include "render3d/model/actors.h"
#include "render3d/model/library.h"
#include "render3d/stage/lighting.h"

/* In the order that they are drawn: what hides most comes first. */
typedef enum {
    PROP_OBJECT,
    PROP_SCENERY, /* walls and what is on them. It casts no shadow, so the floor is always lit */
    PROP_PLAYER,
    PROP_MARK, /* an aid, which is drawn the same in every look */
    PROP_FLOOR,
    PROP_FOOTING, /* the sides of the floor, which a neighbour's floor may cover */
    PROP_DISTANT, /* any part of a neighbouring room */
} PropKind;

typedef struct {
    mat4s joints[MODEL_MAX_JOINTS];
    vec4s haze;       /* of a distant one: the door that it is beyond, and how clear it is */
    float haze_reach; /* nothing of it shows further than this from that door */
    const LoadedModel *loaded;
    PropKind kind;
    uint8_t ink;
    float opacity;    /* at 0 it still gives its light */
    float brightness; /* of that light */
    float ceiling;    /* it is cut off above this height */
    double seconds;
    Specimen specimen; /* the game's object, if it is one; otherwise the graphic is 0 */
    vec3s base;        /* that object's place */
} Prop;

typedef struct {
    mat4s to_clip;
    Lighting lighting;
    vec3s eye;
    vec2s floor_reach; /* half of the floor's size */
    GArray *props;     /* Prop */
    Library *library;
    Quality quality;
    double seconds;
    bool classic, calm;
} Stage;

/* Adds a model at rest. The prop can be changed until the next is added. */
Prop *stage_add(Stage *stage, const LoadedModel *loaded, PropKind kind, uint8_t ink,
                mat4s placement);

/* Whether it is an object to add: never a wall patch, and a part only if it has a model of its own.
 */
bool stage_shows(const Stage *stage, const SceneObject *object);

/* Adds an object of the game with its aura, and gives how many props that took. `phase` keeps like
 * things from moving as one. */
guint stage_add_object(Stage *stage, const Actor *actor, const Specimen *specimen, PropKind kind,
                       uint8_t ink, int phase);

static inline Prop *stage_prop(const Stage *stage, guint index) {
    return &g_array_index(stage->props, Prop, index);
}

/* Moves a prop, after all that has placed it so far. */
void prop_transform(Prop *prop, mat4s transform);

/* False if nothing of it can be in the picture. */
bool prop_is_in_view(const Prop *prop, const Stage *stage);

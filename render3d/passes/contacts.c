/* The sizes and strengths here were chosen by eye. */
#include "render3d/passes/contacts.h"

#include <stdlib.h>

static const float touching = 0.3F; /* a gap that counts as none */

static const float least_half_width = 2.4F; /* a portcullis's own would be a hairline */

typedef struct {
    const Prop *prop;
    vec2s centre, half;
    float top;
} Footprint;

void contacts_clear(Contacts *contacts) {
    loaded_model_clear(&contacts->square);
}

static Model *new_square() {
    Model *model = model_new();
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            (Vertex){.position = v3((square_corner(i).x + 1) / 2, (square_corner(i).y + 1) / 2, 0),
                     .normal = v3(0, 0, 1)};
    }
    mesh_add_quad(&model->mesh, corners);
    model_end_part(model, 0);
    return model;
}

static int highest_first(const void *left, const void *right) {
    const float rise = ((const Footprint *)right)->top - ((const Footprint *)left)->top;
    return (rise > 0) - (rise < 0);
}

static size_t gather(const Stage *stage, Footprint prints[SCENE_SLOTS]) {
    size_t count = 0;
    for (guint i = 0; i < stage->props->len && count < SCENE_SLOTS; i++) {
        const Prop *prop = stage_prop(stage, i);
        const SceneObject *object = &prop->specimen.object;
        if (prop->kind != PROP_DISTANT && (prop->opacity == 1 || prop->kind == PROP_PLAYER) &&
            (object_is_solid(object) || object->role == ROLE_ARCH)) {
            prints[count++] = (Footprint){prop,
                                          glms_vec2(prop->base),
                                          {{object->size[0], object->size[1]}},
                                          prop->base.z + (float)object->size[2] * HEIGHT_SCALE};
        }
    }
    qsort(prints, count, sizeof *prints, highest_first);
    return count;
}

/* The share of `upper` that is over `lower`. */
static float overlap(const Footprint *upper, const Footprint *lower) {
    float share = 1;
    for (int axis = 0; axis < 2; axis++) {
        const float off = lower->centre.raw[axis] - upper->centre.raw[axis];
        const float half = fmaxf(upper->half.raw[axis], 1);
        share *= fmaxf(0, fminf(half, off + lower->half.raw[axis]) -
                              fmaxf(-half, off - lower->half.raw[axis])) /
                 (2 * half);
    }
    return share;
}

/* Sets up the shadow for a surface that far below, and gives half of its size. Off the ground it
 * draws in from the box's edges, so that each of a row of blocks has its own. */
static vec2s set_shadow(const Program *program, const Footprint *caster, float gap, float share) {
    const float lifted = glm_smoothstep(0, 4, gap);
    const bool player = caster->prop->kind == PROP_PLAYER;
    const bool square = caster->half.x >= 8 || caster->half.x != caster->half.y;
    const vec2s half = glms_vec2_maxv(glms_vec2_subs(caster->half, (square ? 1.3F : 0.7F) * lifted),
                                      (vec2s){{least_half_width, least_half_width}});
    const float narrow = fminf(half.x, half.y);
    const float edge = glm_lerp(2.2F, player ? 0.7F : 1, lifted);
    const float darkness = !caster->prop->loaded->shadowy ? 0.3F * lifted
                           : player                       ? glm_lerp(0.40F, 0.62F, lifted)
                                                          : 0.38F;
    glUniform4f(glGetUniformLocation(program->id, "footprint"), caster->centre.x, caster->centre.y,
                half.x, half.y);
    glUniform3f(glGetUniformLocation(program->id, "shape"),
                square ? fminf(narrow, 1.5F + 1.5F * lifted) : narrow, edge, darkness * share);
    return glms_vec2_adds(half, edge);
}

static void draw_on_floor(const Contacts *contacts, const Painter *painter, const Stage *stage,
                          const Footprint *caster, float share) {
    const vec2s reach = set_shadow(painter->current, caster, caster->prop->base.z, share);
    const vec2s low =
        glms_vec2_maxv(glms_vec2_sub(caster->centre, reach), glms_vec2_negate(stage->floor_reach));
    const vec2s high = glms_vec2_minv(glms_vec2_add(caster->centre, reach), stage->floor_reach);
    if (low.x < high.x && low.y < high.y) {
        const Prop floor = {.loaded = &contacts->square,
                            .joints = {glms_scale(glms_translate_make(v3(low.x, low.y, 0)),
                                                  v3(high.x - low.x, high.y - low.y, 1))}};
        painter_draw(painter, &floor);
    }
}

/* Each surface takes the share of the shadow that those above it have let by. */
static void draw_shadow(const Contacts *contacts, const Painter *painter, const Stage *stage,
                        const Footprint *caster, const Footprint *prints, size_t count) {
    float share = 1;
    float let_by = 1;
    float level = INFINITY;
    for (const Footprint *lower = prints; lower < prints + count && share > 0.01F; lower++) {
        const float gap = caster->prop->base.z - lower->top;
        const float over = lower != caster && gap > -touching && lower->prop->loaded->shadowy
                               ? overlap(caster, lower)
                               : 0;
        if (over == 0) {
            continue;
        }
        share = lower->top < level - touching ? let_by : share;
        level = lower->top;
        let_by -= lower->prop->specimen.object.role == ROLE_FIGURE
                      ? 0
                      : over; /* he is thinner than his box */
        const bool hides_it = gap < touching && caster->half.x >= lower->half.x && over > 0.99F;
        if (share > 0.01F && !hides_it && lower->prop->opacity == 1 &&
            prop_is_in_view(lower->prop, stage)) {
            set_shadow(painter->current, caster, gap, share);
            painter_draw(painter, lower->prop);
        }
    }
    if (let_by > 0.01F) {
        draw_on_floor(contacts, painter, stage, caster, let_by);
    }
}

void contacts_draw(Contacts *contacts, Painter *painter, const Stage *stage) {
    if (!contacts->square.model) {
        loaded_model_set(&contacts->square, new_square());
    }
    Footprint prints[SCENE_SLOTS];
    const size_t count = gather(stage, prints);
    painter_use(painter, SHADER_CONTACT, painter_options(stage, nullptr));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    glDepthMask(GL_FALSE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    /* Each pixel once for each shadow, where a model has surfaces close over each other. The
     * silhouette has left 1 in the stencil. */
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    for (size_t i = 0; i < count; i++) {
        glStencilFunc(GL_NOTEQUAL, (GLint)i + 2, 0xFF);
        draw_shadow(contacts, painter, stage, &prints[i], prints, count);
    }
    painter_reset();
}

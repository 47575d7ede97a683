#include "render3d/passes/surfaces.h"

#include "render3d/gl/program.h"

static const float object_height_gain = 0.005F;
static const float figure_fill = 2.3F;
static const float silhouette_opacity = 0.6F;

static int options_for(const Stage *stage, const Prop *prop) {
    const bool shadowed =
        (prop->kind != PROP_SCENERY && prop->kind != PROP_FOOTING && prop->kind != PROP_MARK) ||
        stage->quality == QUALITY_HIGH;
    return painter_options(stage, prop) | (prop->kind == PROP_DISTANT ? HAZY
                                           : shadowed                 ? SHADOWED
                                                                      : 0);
}

void surfaces_draw_prop(Painter *painter, const Stage *stage, const Prop *prop, int options) {
    const GArray *parts = prop->loaded->model->parts;
    const bool object = prop->kind == PROP_OBJECT || prop->kind == PROP_PLAYER;
    const vec3s ink = lighting_ink(prop->ink);
    GLuint set_up = 0;
    for (guint i = 0; i < parts->len; i++) {
        const Part *part = &g_array_index(parts, Part, i);
        /* A software renderer pays dearly for a texture, so it gets none that would hardly show. */
        vec3s paint = v3(1, 1, 1);
        const bool textured =
            part->texture &&
            (options & HIGH ||
             !(options & HAZY || library_texture_is_faint(stage->library, part->texture, &paint)));
        if (textured) {
            glBindTexture(GL_TEXTURE_2D,
                          library_texture(stage->library, part->texture,
                                          options & HIGH ? QUALITY_HIGH : QUALITY_FAST));
        }
        const Program *program =
            painter_use(painter, SHADER_LIT, options | (textured ? TEXTURED : 0));
        if (program->id != set_up) {
            set_up = program->id;
            glUniform3fv(program->ink, 1, ink.raw);
            glUniform2f(program->emphasis, object ? object_height_gain : 0,
                        prop->specimen.object.role == ROLE_FIGURE ? figure_fill : 1);
            glUniform4fv(program->haze, 1, prop->haze.raw);
            glUniform1f(program->haze_reach, prop->haze_reach);
        }
        glUniform3fv(program->paint, 1, paint.raw);
        painter_draw_part(painter, prop, part);
    }
}

static void blend_by(float opacity) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    glBlendColor(0, 0, 0, opacity);
}

/* The player, wherever something that has been drawn is in front of him. */
static void draw_silhouette(Painter *painter, const Stage *stage, const Prop *player) {
    const bool linear = stage->quality == QUALITY_HIGH;
    painter_use(painter, SHADER_SILHOUETTE, linear ? HIGH : 0);
    blend_by(linear ? sqrtf(silhouette_opacity) : silhouette_opacity);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    /* Each pixel once, however many of his limbs are there. */
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    painter_draw(painter, player);
    painter_reset();
}

/* By kind, and then the objects from the nearest, so that less is painted over. */
static int drawing_order(const void *left, const void *right, void *stage) {
    const Prop *a = *(const Prop *const *)left;
    const Prop *b = *(const Prop *const *)right;
    if (a->kind != PROP_OBJECT || b->kind != PROP_OBJECT) {
        return (int)a->kind - (int)b->kind;
    }
    const vec3s eye = ((const Stage *)stage)->eye;
    const float further = glms_vec3_distance2(a->base, eye) - glms_vec3_distance2(b->base, eye);
    return (further > 0) - (further < 0);
}

void surfaces_draw(Painter *painter, const Stage *stage) {
    g_autoptr(GPtrArray) solid = g_ptr_array_new();
    for (guint i = 0; i < stage->props->len; i++) {
        Prop *prop = stage_prop(stage, i);
        if (prop->opacity >= 1 && prop_is_in_view(prop, stage)) {
            g_ptr_array_add(solid, prop);
        }
    }
    g_ptr_array_sort_with_data(solid, drawing_order, (void *)stage);
    PropKind last = PROP_OBJECT;
    for (guint i = 0; i < solid->len; i++) {
        const Prop *prop = solid->pdata[i];
        if (prop->kind != last && (prop->kind == PROP_SCENERY || prop->kind == PROP_FOOTING)) {
            glFlush(); /* a software renderer can then fill those while it sets up the rest */
        }
        last = prop->kind;
        /* The room is in front of its neighbours, wherever they are. */
        const bool beyond = prop->kind >= PROP_FOOTING;
        glDepthRange(beyond ? ROOM_DEPTH : 0, beyond ? 1 : ROOM_DEPTH);
        if (prop->kind == PROP_PLAYER) {
            draw_silhouette(painter, stage, prop);
        }
        surfaces_draw_prop(painter, stage, prop, options_for(stage, prop));
    }
    glDepthRange(0, ROOM_DEPTH);
    painter_reset();
}

/* Depth first, so that only the nearest surface of each shows. */
void surfaces_draw_see_through(Painter *painter, const Stage *stage) {
    for (int colour = 0; colour < 2; colour++) {
        glColorMask(colour, colour, colour, colour);
        for (guint i = 0; i < stage->props->len; i++) {
            const Prop *prop = stage_prop(stage, i);
            if (prop->opacity > 0 && prop->opacity < 1 && prop_is_in_view(prop, stage)) {
                blend_by(prop->opacity);
                surfaces_draw_prop(painter, stage, prop, options_for(stage, prop));
            }
        }
    }
    painter_reset();
}

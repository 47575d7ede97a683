#include "render3d/icons.h"

#include "render3d/camera.h"
#include "render3d/passes/surfaces.h"

/* Drawn at twice the size, so that showing it blends four samples. Resizing a window asks for every
 * size on the way, so only so many are kept. */
enum { OVERSIZE = 2, MOST_KEPT = 64, WHITE = 7 };

void icons_clear(Icons *icons) {
    g_clear_pointer(&icons->targets, g_hash_table_unref);
}

static void free_target(void *target) {
    target_clear(target);
    g_free(target);
}

static void draw(Painter *painter, Stage *stage, const LoadedModel *loaded) {
    const vec3s *bounds = loaded->bounds;
    const float radius = 0.56F * glms_vec3_max(glms_vec3_sub(bounds[1], bounds[0]));
    const float distance = 8 * radius;
    const mat4s look = camera_look(glms_vec3_center(bounds[0], bounds[1]), glm_rad(-30),
                                   glm_rad(14), distance, &stage->eye);
    stage->to_clip = glms_mat4_mul(
        glms_ortho(-radius, radius, -radius, radius, distance / 2, distance * 2), look);
    stage->lighting = lighting_for_icons();
    stage->seconds = 0;
    g_array_set_size(stage->props, 0);
    painter_begin(painter, stage, glms_mat4_identity());
    surfaces_draw_prop(painter, stage,
                       stage_add(stage, loaded, PROP_SCENERY, WHITE, glms_mat4_identity()), 0);
    painter_reset();
}

GLuint icons_get(Icons *icons, Painter *painter, Stage *stage, const char *model, int side) {
    if (!icons->targets || g_hash_table_size(icons->targets) > MOST_KEPT) {
        icons_clear(icons);
        icons->targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_target);
    }
    g_autofree char *key = g_strdup_printf("%s %d %d", model, side, stage->quality);
    Target *target = g_hash_table_lookup(icons->targets, key);
    if (target) {
        return target->colour;
    }
    GLint framebuffer = 0;
    GLint viewport[4];
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glGetIntegerv(GL_VIEWPORT, viewport);
    target = g_new0(Target, 1);
    g_hash_table_insert(icons->targets, g_steal_pointer(&key), target);
    target_bind(target, target_like_screen(OVERSIZE * MAX(side, 1), OVERSIZE * MAX(side, 1)));
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const LoadedModel *loaded = library_model(stage->library, model, stage->quality);
    if (loaded && loaded->model->parts->len > 0) {
        draw(painter, stage, loaded);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    return target->colour;
}

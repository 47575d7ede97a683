#include "render3d/renderer.h"

#include "render3d/castle/miniature.h"
#include "render3d/gl/program.h"
#include "render3d/icons.h"
#include "render3d/passes/classic.h"
#include "render3d/passes/contacts.h"
#include "render3d/passes/finish.h"
#include "render3d/passes/particles.h"
#include "render3d/passes/sun_shadow.h"
#include "render3d/passes/surfaces.h"
#include "render3d/setting/setting.h"

const char *const quality_names[QUALITY_COUNT + 1] = {"high", "fast", nullptr};

enum { SHELLS_ACROSS = 5 }; /* rooms that are nearer than this on the map never share one */

struct Renderer {
    Stage stage;
    Setting setting;
    Shell castle_shells[SHELLS_ACROSS * SHELLS_ACROSS];
    Painter painter;
    SunShadow sun_shadow;
    Contacts contacts;
    GpuMesh particles;
    Finisher finisher;
    Wardrobe wardrobe;
    Icons icons;
    Target coarse;
};

Renderer *renderer_new(const SpriteSet *sprites, Overrides *overrides) {
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->stage.library = library_new(sprites, overrides);
    renderer->stage.props = g_array_new(FALSE, TRUE, sizeof(Prop));
    return renderer;
}

void renderer_free(Renderer *renderer) {
    library_free(renderer->stage.library);
    g_array_unref(renderer->stage.props);
    setting_clear(&renderer->setting);
    for (size_t i = 0; i < G_N_ELEMENTS(renderer->castle_shells); i++) {
        shell_clear(&renderer->castle_shells[i]);
    }
    painter_clear(&renderer->painter);
    sun_shadow_clear(&renderer->sun_shadow);
    contacts_clear(&renderer->contacts);
    gpu_mesh_clear(&renderer->particles);
    finisher_clear(&renderer->finisher);
    wardrobe_clear(&renderer->wardrobe);
    target_clear(&renderer->coarse);
    icons_clear(&renderer->icons);
    g_free(renderer);
}

static void clear_to(vec4s colour) {
    glClearColor(colour.x, colour.y, colour.z, colour.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static GLuint bound_framebuffer() {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

static void bind_framebuffer(GLuint framebuffer, const Frame *frame) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, frame->width, frame->height);
}

/* Binds and clears what lit things are drawn on. */
static void begin_lit(Renderer *renderer, const Frame *frame, GLuint destination) {
    Stage *stage = &renderer->stage;
    if (stage->quality == QUALITY_HIGH &&
        finisher_begin(&renderer->finisher, frame->width, frame->height)) {
        clear_to(stage->lighting.backdrop);
    } else {
        stage->quality = QUALITY_FAST;
        bind_framebuffer(destination, frame);
        clear_to(glms_vec4(colour_for_screen(glms_vec3(stage->lighting.backdrop)), 1));
    }
}

static void draw_props(Renderer *renderer) {
    Stage *stage = &renderer->stage;
    Painter *painter = &renderer->painter;
    surfaces_draw(painter, stage);
    contacts_draw(&renderer->contacts, painter, stage);
    particles_draw(&renderer->particles, painter, stage);
    surfaces_draw_see_through(painter, stage);
}

static void end_lit(Renderer *renderer, GLuint destination) {
    glDepthRange(0, 1);
    if (renderer->stage.quality == QUALITY_HIGH) {
        finisher_end(&renderer->finisher, destination);
    }
}

static void draw_lit(Renderer *renderer, const Frame *frame) {
    const GLuint destination = bound_framebuffer();
    sun_shadow_draw(&renderer->sun_shadow, &renderer->painter, &renderer->stage);
    begin_lit(renderer, frame, destination);
    draw_props(renderer);
    end_lit(renderer, destination);
}

static void draw_stage(Renderer *renderer, const Frame *frame) {
    painter_begin(&renderer->painter, &renderer->stage, sun_shadow_projection(&renderer->stage));
    if (frame->classic) {
        glViewport(0, 0, frame->width, frame->height);
        clear_to((vec4s){{0, 0, 0, 1}});
        classic_draw(&renderer->wardrobe, &renderer->painter, &renderer->stage);
    } else {
        draw_lit(renderer, frame);
    }
}

static void draw_coarsely(Renderer *renderer, const Frame *frame) {
    const GLuint destination = bound_framebuffer();
    const float scale = exp2f(-0.5F * (float)frame->coarseness);
    Frame small = *frame;
    small.width = (int)ceilf((float)frame->width * scale);
    small.height = (int)ceilf((float)frame->height * scale);
    target_bind(&renderer->coarse, target_like_screen(small.width, small.height));
    draw_stage(renderer, &small);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    glBlitFramebuffer(0, 0, small.width, small.height, 0, 0, frame->width, frame->height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    bind_framebuffer(destination, frame);
}

void renderer_draw_room(Renderer *renderer, const Frame *frame) {
    setting_for_room(&renderer->setting, &renderer->stage, frame);
    (frame->coarseness > 0 ? draw_coarsely : draw_stage)(renderer, frame);
}

static void draw_miniatures(Renderer *renderer, const Frame *frame, const GArray *sights) {
    Stage *stage = &renderer->stage;
    const float aspect = (float)frame->width / (float)frame->height;
    const Shot shot = shot_of_castle(&frame->view, aspect);
    const Camera camera = camera_for(&shot, &(RoomPlan){}, aspect);
    stage->to_clip = camera.to_clip;
    stage->eye = camera.eye;
    for (guint i = 0; i < sights->len; i++) {
        miniature_add(stage, &g_array_index(sights, Sight, i));
    }
    painter_begin(&renderer->painter, stage, glms_mat4_identity());
    glDepthRange(0, ROOM_DEPTH);
    for (guint i = 0; i < stage->props->len; i++) {
        surfaces_draw_prop(&renderer->painter, stage, stage_prop(stage, i),
                           painter_options(stage, nullptr));
    }
}

/* In its own space, with its own lamps and shadows. */
static void draw_in_full(Renderer *renderer, const Frame *frame, const Sight *sight) {
    Stage *stage = &renderer->stage;
    const Room *room = sight->room;
    const GLuint framebuffer = bound_framebuffer();
    g_array_set_size(stage->props, 0);
    stage->to_clip = sight->camera.to_clip;
    stage->eye = sight->camera.eye;
    setting_add_still_room(&renderer->castle_shells[sight->cell[1] % SHELLS_ACROSS * SHELLS_ACROSS +
                                                    sight->cell[0] % SHELLS_ACROSS],
                           stage, room, sight->camera.wall_heights);
    painter_begin(&renderer->painter, stage, sun_shadow_projection(stage));
    glDepthRange(0, 1);
    sun_shadow_draw(&renderer->sun_shadow, &renderer->painter, stage);
    bind_framebuffer(framebuffer, frame);
    draw_props(renderer);
}

void renderer_draw_castle(Renderer *renderer, const Frame *frame, const Castle *castle) {
    const GLuint destination = bound_framebuffer();
    g_autoptr(GArray) sights = castle_sights(castle, frame);
    setting_begin(&renderer->stage, frame);
    renderer->stage.classic = false;
    painter_reset();
    begin_lit(renderer, frame, destination);
    draw_miniatures(renderer, frame, sights);
    for (guint i = sights->len; i-- > 0;) {
        if (g_array_index(sights, Sight, i).in_full) {
            draw_in_full(renderer, frame, &g_array_index(sights, Sight, i));
        }
    }
    end_lit(renderer, destination);
}

void renderer_draw_specimen(Renderer *renderer, const Frame *frame, const Specimen *specimen) {
    setting_for_specimen(&renderer->stage, frame, specimen);
    draw_stage(renderer, frame);
}

unsigned renderer_icon(Renderer *renderer, const char *model, Quality quality, int side) {
    renderer->stage.quality = quality;
    return icons_get(&renderer->icons, &renderer->painter, &renderer->stage, model, side);
}

#include "render3d/renderer.h"

#include "render3d/icons.h"
#include "render3d/passes/classic.h"
#include "render3d/passes/contacts.h"
#include "render3d/passes/finish.h"
#include "render3d/passes/particles.h"
#include "render3d/passes/sun_shadow.h"
#include "render3d/passes/surfaces.h"
#include "render3d/stage/setting.h"

const char *const quality_names[QUALITY_COUNT + 1] = {"high", "fast", NULL};

struct Renderer {
    Stage stage;
    Setting setting;
    Painter painter;
    SunShadow sun_shadow;
    Contacts contacts;
    GpuMesh particles;
    Finisher finisher;
    Wardrobe wardrobe;
    Icons icons;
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
    painter_clear(&renderer->painter);
    sun_shadow_clear(&renderer->sun_shadow);
    contacts_clear(&renderer->contacts);
    gpu_mesh_clear(&renderer->particles);
    finisher_clear(&renderer->finisher);
    wardrobe_clear(&renderer->wardrobe);
    icons_clear(&renderer->icons);
    g_free(renderer);
}

static void clear_to(vec4s colour) {
    glClearColor(colour.x, colour.y, colour.z, colour.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void draw_lit(Renderer *renderer, const Frame *frame) {
    Stage *stage = &renderer->stage;
    Painter *painter = &renderer->painter;
    GLint destination = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    sun_shadow_draw(&renderer->sun_shadow, painter, stage);

    if (stage->quality == QUALITY_HIGH &&
        finisher_begin(&renderer->finisher, frame->width, frame->height)) {
        clear_to(stage->lighting.backdrop);
    } else {
        stage->quality = QUALITY_FAST;
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)destination);
        glViewport(0, 0, frame->width, frame->height);
        clear_to(glms_vec4(colour_for_screen(glms_vec3(stage->lighting.backdrop)), 1));
    }
    surfaces_draw(painter, stage);
    contacts_draw(&renderer->contacts, painter, stage);
    particles_draw(&renderer->particles, painter, stage);
    surfaces_draw_see_through(painter, stage);
    glDepthRange(0, 1);
    if (stage->quality == QUALITY_HIGH) {
        finisher_end(&renderer->finisher, (GLuint)destination);
    }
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

void renderer_draw_room(Renderer *renderer, const Frame *frame) {
    setting_for_room(&renderer->setting, &renderer->stage, frame);
    draw_stage(renderer, frame);
}

void renderer_draw_specimen(Renderer *renderer, const Frame *frame, const Specimen *specimen) {
    setting_for_specimen(&renderer->stage, frame, specimen);
    draw_stage(renderer, frame);
}

unsigned renderer_icon(Renderer *renderer, const char *model, Quality quality, int side) {
    renderer->stage.quality = quality;
    return icons_get(&renderer->icons, &renderer->painter, &renderer->stage, model, side);
}

#include "render3d/renderer.h"

#include "render3d/actors.h"
#include "render3d/gl/program.h"
#include "render3d/gl/shadow_map.h"
#include "render3d/lighting.h"
#include "render3d/model/library.h"
#include "render3d/room/shell.h"

const char *const quality_names[QUALITY_COUNT + 1] = {"high", "fast", NULL};

enum { TEXTURED = 1, SHADOWED = 2, PER_PIXEL = 4, VARIANTS = 8 };
enum { SHADOW_UNIT = 1, SAMPLES = 4, MOST_MULTISAMPLED_PIXELS = 5120 * 2880 };

/* The Frame block of lit.glsl. */
typedef struct {
    mat4s to_clip, to_shadow;
    vec4s eye;
    Lighting lighting;
} FrameBlock;

/* A model, placed and posed. */
typedef struct {
    mat4s joints[MODEL_MAX_JOINTS];
    const LoadedModel *loaded;
    float opacity;
} Placed;

struct Renderer {
    ModelLibrary *models;
    Shell *shell;
    ShadowMap shadow_map;
    Target multisampled, resolved;
    GLint destination; /* the caller's framebuffer */
    GLuint lit[VARIANTS], plain;
    GLint placement; /* that uniform, in the current program */
    GLuint frame_block;
};

Renderer *renderer_new(const SpriteSet *sprites) {
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->models = model_library_new();
    renderer->shell = shell_new(sprites);
    renderer->shadow_map = shadow_map_new();
    renderer->plain = program_new("plain", "");
    glGenBuffers(1, &renderer->frame_block);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    model_library_free(renderer->models);
    shell_free(renderer->shell);
    shadow_map_clear(&renderer->shadow_map);
    target_clear(&renderer->multisampled);
    target_clear(&renderer->resolved);
    for (int variant = 0; variant < VARIANTS; variant++) {
        glDeleteProgram(renderer->lit[variant]);
    }
    glDeleteProgram(renderer->plain);
    glDeleteBuffers(1, &renderer->frame_block);
    g_free(renderer);
}

static void use_program(Renderer *renderer, GLuint program) {
    glUseProgram(program);
    renderer->placement = glGetUniformLocation(program, "placement");
    glUniformMatrix4fv(renderer->placement, 1, GL_FALSE, glms_mat4_identity().raw[0]);
}

static void use_lit(Renderer *renderer, const Frame *frame, int variant) {
    variant |= frame->quality == QUALITY_HIGH ? PER_PIXEL : 0;
    if (!renderer->lit[variant]) {
        g_autofree char *defines =
            g_strconcat(variant & TEXTURED ? "#define TEXTURED\n" : "",
                        variant & SHADOWED ? "#define SHADOWED\n" : "",
                        variant & PER_PIXEL ? "#define PER_PIXEL\n" : "", NULL);
        renderer->lit[variant] = program_new("lit", defines);
        glUseProgram(renderer->lit[variant]);
        glUniform1i(glGetUniformLocation(renderer->lit[variant], "shadows"), SHADOW_UNIT);
    }
    use_program(renderer, renderer->lit[variant]);
}

static void use_plain(Renderer *renderer, mat4s to_clip) {
    use_program(renderer, renderer->plain);
    glUniformMatrix4fv(glGetUniformLocation(renderer->plain, "to_clip"), 1, GL_FALSE,
                       to_clip.raw[0]);
}

static void set_frame_block(const Renderer *renderer, mat4s to_clip, vec3s eye, Lighting lighting) {
    const FrameBlock block = {to_clip, shadow_map_projection(), glms_vec4(eye, 1), lighting};
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

static void set_solid_state(void) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_placed(const Renderer *renderer, const Placed *placed) {
    const Model *model = placed->loaded ? placed->loaded->model : NULL;
    for (int j = 0; model && j < model->joint_count; j++) {
        glUniformMatrix4fv(renderer->placement, 1, GL_FALSE, placed->joints[j].raw[0]);
        gpu_mesh_draw(&placed->loaded->gpu, model->joints[j].first_index,
                      model->joints[j].index_count);
    }
}

static void place_all(Renderer *renderer, const Frame *frame, const Camera *camera,
                      Placed placed[SCENE_SLOTS]) {
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        const SceneObject *object = &frame->now->room.objects[slot];
        placed[slot].loaded = NULL;
        placed[slot].opacity = 1;
        if (object->graphic && object->model) {
            const Actor actor = actor_between(frame->before, frame->now, slot, frame->blend);
            placed[slot].loaded = model_library_get(renderer->models, object->model);
            placed[slot].opacity =
                object->role == ROLE_ARCH ? camera->arch_opacity[object_side(object)] : 1;
            /* Each slot has its own time, so that like things do not move as one. */
            model_pose(placed[slot].loaded->model,
                       glms_rotate_z(glms_translate_make(actor.position), actor.heading),
                       actor.poses, ACTOR_POSES, frame->seconds + 0.37 * slot, placed[slot].joints);
        }
    }
}

static void draw_shadow_map(Renderer *renderer, const Placed placed[SCENE_SLOTS]) {
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map.texture);
    glActiveTexture(GL_TEXTURE0);
    shadow_map_begin(&renderer->shadow_map);
    use_plain(renderer, shadow_map_projection());
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        draw_placed(renderer, &placed[slot]);
    }
}

static void begin_picture(Renderer *renderer, const Frame *frame, float darkness) {
    const bool smooth =
        frame->quality == QUALITY_HIGH && frame->width * frame->height <= MOST_MULTISAMPLED_PIXELS;
    if (!smooth || !target_bind(&renderer->resolved, frame->width, frame->height, 0) ||
        !target_bind(&renderer->multisampled, frame->width, frame->height, SAMPLES)) {
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)renderer->destination);
    }
    glViewport(0, 0, frame->width, frame->height);
    const vec3s backdrop =
        glms_vec3_lerp(v3(0.075F, 0.07F, 0.095F), v3(0.02F, 0.03F, 0.07F), darkness);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* First as a silhouette wherever something is in front, then in person. */
static void draw_player(Renderer *renderer, const Frame *frame, const Camera *camera,
                        const Placed *player) {
    use_plain(renderer, camera->to_clip);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    glBlendColor(0, 0, 0, 0.3F);
    draw_placed(renderer, player);
    glDepthMask(GL_TRUE);
    set_solid_state();
    use_lit(renderer, frame, 0);
    draw_placed(renderer, player);
}

/* Depth first, so that only the nearest surface of each shows. */
static void draw_see_through(Renderer *renderer, const Placed placed[SCENE_SLOTS]) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int i = 0; i < 2 * SCENE_SLOTS; i++) {
        const Placed *one = &placed[i % SCENE_SLOTS];
        if (one->opacity > 0 && one->opacity < 1) {
            glBlendColor(0, 0, 0, i < SCENE_SLOTS ? 0 : one->opacity);
            draw_placed(renderer, one);
        }
    }
    set_solid_state();
}

void renderer_draw_room(Renderer *renderer, const Frame *frame) {
    const Room *room = &frame->now->room;
    const RoomPlan plan = room_plan(room);
    const Actor player = actor_between(frame->before, frame->now, SCENE_PLAYER_SLOT, frame->blend);
    const Camera camera = camera_aim(&frame->view, &plan, player.position,
                                     (float)frame->width / (float)frame->height);
    const float darkness = lighting_darkness(&frame->now->status);
    Placed placed[SCENE_SLOTS];
    place_all(renderer, frame, &camera, placed);
    shell_update(renderer->shell, &plan, camera.wall_heights);

    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &renderer->destination);
    set_solid_state();
    draw_shadow_map(renderer, placed);
    begin_picture(renderer, frame, darkness);
    set_frame_block(renderer, camera.to_clip, camera.eye, lighting_for(room->ink, darkness));

    /* Objects go before the floor and walls, which then skip the pixels that are hidden. */
    use_lit(renderer, frame, SHADOWED);
    for (int slot = SCENE_PLAYER_SLOT + 1; slot < SCENE_SLOTS; slot++) {
        if (placed[slot].opacity == 1) {
            draw_placed(renderer, &placed[slot]);
        }
    }
    use_lit(renderer, frame, TEXTURED);
    shell_draw_walls(renderer->shell, room, frame->quality == QUALITY_HIGH);
    draw_player(renderer, frame, &camera, &placed[SCENE_PLAYER_SLOT]);
    use_lit(renderer, frame, TEXTURED | SHADOWED);
    shell_draw_floor(renderer->shell, frame->quality == QUALITY_HIGH);
    use_lit(renderer, frame, 0);
    draw_see_through(renderer, placed);
}

/* Copies the bound framebuffer's picture to another, and binds that. */
static void pass_on(const Frame *frame, GLuint framebuffer) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, frame->width, frame->height, 0, 0, frame->width, frame->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void renderer_finish(Renderer *renderer, const Frame *frame) {
    GLint drawn = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawn);
    if (drawn != renderer->destination) {
        /* Samples resolve only into the same format, and a window's is the driver's choice. */
        pass_on(frame, renderer->resolved.framebuffer);
        pass_on(frame, (GLuint)renderer->destination);
    }
}

void renderer_draw_icon(Renderer *renderer, const Frame *frame, const char *model, float x, float y,
                        float size) {
    Placed placed = {.loaded = model_library_get(renderer->models, model)};
    model_pose(placed.loaded->model, glms_mat4_identity(), NULL, 0, frame->seconds, placed.joints);
    const vec3s *bounds = placed.loaded->bounds;
    const float radius = 0.56F * glms_vec3_max(glms_vec3_sub(bounds[1], bounds[0]));
    const float distance = 8 * radius;
    vec3s eye;
    const mat4s look = camera_look(glms_vec3_center(bounds[0], bounds[1]), glm_rad(-30),
                                   glm_rad(14), distance, &eye);
    const mat4s lens = glms_ortho(-radius, radius, -radius, radius, distance / 2, distance * 2);
    /* Squeezed to the very front of the depth range, so that the room cannot poke through. */
    glDepthRange(0, 0.01);
    glViewport((int)x, frame->height - (int)(y + size), (int)size, (int)size);
    set_solid_state();
    set_frame_block(renderer, glms_mat4_mul(lens, look), eye, lighting_for(7, 0));
    use_lit(renderer, frame, 0);
    draw_placed(renderer, &placed);
    glViewport(0, 0, frame->width, frame->height);
    glDepthRange(0, 1);
}

/* A 1280x720 frame with its HUD and the camera orbiting, against one lit, textured, depth-tested
 * quad that fills the same frame. */
#include "app/headless.h"
#include "app/picture.h"
#include "render3d/gl/objects.h"
#include "render3d/gl/program.h"
#include "render3d/overlay/font.h"
#include "render3d/paint/textures.h"
#include "tests/bench/bench.h"

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 120, FRAMES_PER_TICK = 4 };

static double finish_ms(double began) {
    glFinish();
    return (seconds_on(CLOCK_MONOTONIC) - began) * 1e3;
}

static const char quad_shader[] =
    "BETWEEN vec2 texel; BETWEEN vec3 facing;\n"
    "#ifdef VERTEX\n"
    "void main() { texel = uv; facing = position + vec3(0, 0, 2); gl_Position = vec4(position, 1); "
    "}\n"
    "#else\n"
    "uniform sampler2D picture;\n"
    "void main() { pixel = texture(picture, texel) * (0.2 + max(normalize(facing).z, 0.0)); }\n"
    "#endif\n";

static double time_quad() {
    glUseProgram(program_compile("the baseline", "", quad_shader));
    const Image tile = texture_load("flagstones", nullptr, QUALITY_FAST);
    texture_new(GL_RGBA8, tile.width, tile.height, tile.rgba, GL_REPEAT);
    g_free(tile.rgba);
    g_auto(Mesh) mesh = mesh_new();
    add_screen_quad(&mesh, (vec4s){{-1, -1, 1, 1}}, (vec4s){{0, 0, 2, 2}});
    GpuMesh quad = {};
    gpu_mesh_upload(&quad, &mesh);
    glEnable(GL_DEPTH_TEST);
    glViewport(0, 0, WIDTH, HEIGHT);
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const double began = seconds_on(CLOCK_MONOTONIC);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gpu_mesh_draw(&quad, 0, quad.index_count);
        times[i] = finish_ms(began);
    }
    return percentile(times, FRAMES, 50);
}

static void time_room(Picture *picture, int room, CameraKind camera, Quality quality,
                      double quad_ms) {
    g_autoptr(GameFile) file = open_in_room(room);
    Game *game = &file->game;
    do {
        game_step(game, (Probes){});
    } while (!game->scene.appeared);
    /* At its dearest, with every neighbour showing. */
    memset(game->spectrum.memory + game->profile->at.visited, 0xFF, VISITED_BYTES);
    game_step(game, (Probes){});
    Scene before = game->scene;
    Frame frame = {.before = &before,
                   .now = &game->scene,
                   .blend = 1,
                   .view = view_default(camera),
                   .quality = quality,
                   .width = WIDTH,
                   .height = HEIGHT};
    const double entered = seconds_on(CLOCK_MONOTONIC);
    picture_draw_room(picture, game, &frame, true); /* makes whatever is new to this room */
    const double first = finish_ms(entered);
    const int frames = quality == QUALITY_HIGH ? FRAMES / 6 : FRAMES;
    double times[FRAMES];
    for (int i = 0; i < frames; i++) {
        const double began = seconds_on(CLOCK_MONOTONIC);
        if (i % FRAMES_PER_TICK == 0) {
            before = game->scene;
            game_step(game, (Probes){});
        }
        frame.blend = (float)(i % FRAMES_PER_TICK) / FRAMES_PER_TICK;
        frame.seconds += 1.0 / 60;
        view_orbit(&frame.view, 360.0F / (float)frames, 0);
        picture_draw_room(picture, game, &frame, true);
        times[i] = finish_ms(began);
    }
    const double median = percentile(times, frames, 50);
    printf("%-4s %-5s room 0x%02X: median %5.1f ms (%.1f x), 99th percentile %5.1f ms, first %3.0f "
           "ms\n",
           quality_names[quality], camera_names[camera], room, median, median / quad_ms,
           percentile(times, frames, 99), first);
}

int main() {
    static const int rooms[] = {0x2F, 0x88, 0x8C, 0xF0, 0xA3, 0x4F, 0x1D};
    g_autoptr(Headless) context = headless_new(WIDTH, HEIGHT, nullptr);
    if (!context) {
        puts("skipped: there is no OpenGL 3.3");
        return MESON_SKIP;
    }
    const double quad_ms = time_quad();
    printf("%s: one quad %.1f ms\n", glGetString(GL_RENDERER), quad_ms);
    g_auto(Picture) picture = {};
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        time_room(&picture, rooms[i], CAMERA_ROOM, QUALITY_FAST, quad_ms);
    }
    time_room(&picture, 0x88, CAMERA_CHASE, QUALITY_FAST, quad_ms);
    time_room(&picture, 0x88, CAMERA_ROOM, QUALITY_HIGH, quad_ms);
    return 0;
}

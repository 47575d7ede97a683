#include "app/bench/quad.h"

#include "app/bench/timing.h"
#include "render3d/gl/program.h"
#include "render3d/overlay/font.h"
#include "render3d/paint/textures.h"

Quad quad_new() {
    const Image tile = texture_load("flagstones", nullptr, QUALITY_FAST);
    Quad quad = {.program = program_new("quad", ""),
                 .texture = texture_new(GL_RGBA8, tile.width, tile.height, tile.rgba, GL_REPEAT)};
    g_free(tile.rgba);
    g_auto(Mesh) mesh = mesh_new();
    add_screen_quad(&mesh, (vec4s){{-1, -1, 1, 1}}, (vec4s){{0, 0, 2, 2}});
    gpu_mesh_upload(&quad.mesh, &mesh);
    return quad;
}

void quad_clear(Quad *quad) {
    glDeleteProgram(quad->program);
    glDeleteTextures(1, &quad->texture);
    gpu_mesh_clear(&quad->mesh);
}

double quad_time(const Quad *quad, int width, int height) {
    const double began = seconds_on(CLOCK_MONOTONIC);
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glUseProgram(quad->program);
    texture_bind(0, quad->texture);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gpu_mesh_draw(&quad->mesh, 0, quad->mesh.index_count);
    return finish_ms(began);
}

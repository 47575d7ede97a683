#include "render3d/overlay/overlay.h"

#include "render3d/gl/program.h"
#include "render3d/overlay/font.h"

typedef enum { PANEL, TEXT, IMAGE, PIXELS, PROGRAMS } Program;

enum { FONTS_KEPT = 6, LARGEST_TEXT = 400 };

struct Overlay {
    GLuint programs[PROGRAMS];
    GpuMesh quads;
    Font *fonts[FONTS_KEPT];
    int oldest_font;
    int width, height;
};

Overlay *overlay_new() {
    return g_new0(Overlay, 1);
}

void overlay_free(Overlay *overlay) {
    for (int i = 0; i < PROGRAMS; i++) {
        glDeleteProgram(overlay->programs[i]);
    }
    for (int i = 0; i < FONTS_KEPT; i++) {
        font_free(overlay->fonts[i]);
    }
    gpu_mesh_clear(&overlay->quads);
    g_free(overlay);
}

float overlay_begin(Overlay *overlay, int width, int height) {
    overlay->width = width;
    overlay->height = height;
    glViewport(0, 0, width, height);
    /* A narrow window shrinks things only once the four corners' panels would meet. */
    return fminf((float)width / 720, (float)height / 720);
}

float overlay_reading_unit(const Overlay *overlay) {
    const float height = (float)overlay->height;
    return fminf((float)overlay->width / 720, fmaxf(height / 720, fminf(height / 420, 0.75F)));
}

static void draw(Overlay *overlay, Program kind, const Mesh *mesh, Tint tint, vec3s shape) {
    static const char *const defines[PROGRAMS] = {"#define PANEL\n", "#define TEXT\n",
                                                  "#define IMAGE\n", "#define PIXELS\n"};
    if (!overlay->programs[kind]) {
        overlay->programs[kind] = program_new("overlay", defines[kind]);
    }
    const GLuint program = overlay->programs[kind];
    const float scale = tint.alpha / 255;
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen"), (float)overlay->width,
                (float)overlay->height);
    glUniform4f(glGetUniformLocation(program, "tint"), (float)(tint.hex >> 16 & 0xFF) * scale,
                (float)(tint.hex >> 8 & 0xFF) * scale, (float)(tint.hex & 0xFF) * scale,
                tint.alpha);
    glUniform3fv(glGetUniformLocation(program, "shape"), 1, shape.raw);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    (kind == PIXELS ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gpu_mesh_upload(&overlay->quads, mesh);
    gpu_mesh_draw(&overlay->quads, 0, overlay->quads.index_count);
}

static void draw_box(Overlay *overlay, Program kind, Box box, vec4s uv, Tint tint, vec3s shape) {
    g_auto(Mesh) mesh = mesh_new();
    add_screen_quad(&mesh, (vec4s){{box.x, box.y, box.x + box.width, box.y + box.height}}, uv);
    draw(overlay, kind, &mesh, tint, shape);
}

void overlay_panel(Overlay *overlay, Box box, float radius, Tint tint) {
    const float x = box.width / 2;
    const float y = box.height / 2;
    draw_box(overlay, PANEL, box, (vec4s){{-x, -y, x, y}}, tint, v3(x, y, fmaxf(radius, 0.5F)));
}

void overlay_image(Overlay *overlay, Box box, unsigned texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    draw_box(overlay, IMAGE, box, (vec4s){{0, 1, 1, 0}}, (Tint){}, v3(0, 0, 0));
}

static Font *font_of(Overlay *overlay, float size) {
    const int pixels = (int)lrintf(glm_clamp(size, 6, LARGEST_TEXT));
    for (int i = 0; i < FONTS_KEPT; i++) {
        if (overlay->fonts[i] && font_size(overlay->fonts[i]) == pixels) {
            return overlay->fonts[i];
        }
    }
    Font **slot = &overlay->fonts[overlay->oldest_font];
    overlay->oldest_font = (overlay->oldest_font + 1) % FONTS_KEPT;
    font_free(*slot);
    *slot = font_new(pixels);
    return *slot;
}

void overlay_text(Overlay *overlay, const char *text, float x, float y, float size, Tint tint) {
    Font *font = font_of(overlay, size);
    g_auto(Mesh) mesh = mesh_new();
    font_layout(font, text, x, y, &mesh);
    glBindTexture(GL_TEXTURE_2D, font_texture(font));
    draw(overlay, TEXT, &mesh, tint, v3(0, 0, 0));
}

float overlay_text_width(Overlay *overlay, const char *text, float size) {
    return font_layout(font_of(overlay, size), text, 0, 0, nullptr);
}

GStrv overlay_wrap(Overlay *overlay, const char *text, float size, float width) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GPtrArray *lines = g_ptr_array_new();
    for (const char *start = valid; *start;) {
        const char *end = start;
        const char *last_space = nullptr;
        for (float used = 0; *end && *end != '\n'; end = g_utf8_next_char(end)) {
            g_autofree char *letter = g_utf8_substring(end, 0, 1);
            used += overlay_text_width(overlay, letter, size);
            last_space = *end == ' ' ? end : last_space;
            if (used > width && end > start) {
                end = last_space ? last_space : end;
                break;
            }
        }
        g_ptr_array_add(lines, g_strndup(start, (size_t)(end - start)));
        start = end + (*end == ' ' || *end == '\n');
    }
    g_ptr_array_add(lines, nullptr);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

void overlay_pixels(Overlay *overlay, Box area, const uint8_t *rgba, int width, int height) {
    const vec3s size = v3((float)width, (float)height, 0);
    const float scale = fminf(area.width / size.x, area.height / size.y);
    const Box box = {area.x + floorf((area.width - size.x * scale) / 2),
                     area.y + floorf((area.height - size.y * scale) / 2), size.x * scale,
                     size.y * scale};
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)area.x, overlay->height - (GLint)(area.y + area.height), (GLsizei)area.width,
              (GLsizei)area.height);
    glClearColor((float)rgba[0] / 255, (float)rgba[1] / 255, (float)rgba[2] / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    const GLuint texture = texture_new(GL_RGBA, width, height, rgba, GL_CLAMP_TO_EDGE);
    draw_box(overlay, PIXELS, box, (vec4s){{0, 0, size.x, size.y}}, (Tint){},
             v3(size.x, size.y, fmaxf(scale, 1)));
    glDeleteTextures(1, &texture);
}

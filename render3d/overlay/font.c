#include "render3d/overlay/font.h"

#include "render3d/assets.h"

#include <stb_truetype.h>

enum { FIRST_GLYPH = ' ', GLYPHS = '~' - ' ' + 1 };

struct Font {
    int size, atlas_size;
    float ascent;
    GLuint texture;
    stbtt_packedchar glyphs[GLYPHS];
};

Font *font_new(int size) {
    g_autoptr(GBytes) file = asset_read("font.ttf");
    const unsigned char *data = g_bytes_get_data(file, NULL);
    Font *font = g_new0(Font, 1);
    font->size = size;
    font->atlas_size = 10 * (size + 2); /* a square to each glyph */
    float descent = 0;
    float gap = 0;
    stbtt_GetScaledFontVMetrics(data, 0, (float)size, &font->ascent, &descent, &gap);

    g_autofree uint8_t *atlas = g_malloc((size_t)font->atlas_size * (size_t)font->atlas_size);
    stbtt_pack_context packer;
    stbtt_PackBegin(&packer, atlas, font->atlas_size, font->atlas_size, 0, 1, NULL);
    stbtt_PackFontRange(&packer, data, 0, (float)size, FIRST_GLYPH, GLYPHS, font->glyphs);
    stbtt_PackEnd(&packer);
    font->texture = texture_new(GL_R8, font->atlas_size, font->atlas_size, atlas, GL_CLAMP_TO_EDGE);
    return font;
}

void font_free(Font *font) {
    if (font) {
        glDeleteTextures(1, &font->texture);
        g_free(font);
    }
}

int font_size(const Font *font) {
    return font->size;
}

GLuint font_texture(const Font *font) {
    return font->texture;
}

void add_screen_quad(Mesh *mesh, vec4s corners, vec4s uv) {
    Vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        const int x = i == 1 || i == 2 ? 2 : 0;
        const int y = i >= 2 ? 3 : 1;
        vertices[i] = (Vertex){.position = v3(corners.raw[x], corners.raw[y], 0),
                               .uv = {{uv.raw[x], uv.raw[y]}}};
    }
    mesh_add_quad(mesh, vertices);
}

float font_layout(const Font *font, const char *text, float x, float y, Mesh *mesh) {
    float pen = x;
    float baseline = roundf(y + font->ascent);
    for (; *text; text++) {
        const int glyph = (g_ascii_isprint(*text) ? *text : '?') - FIRST_GLYPH;
        stbtt_aligned_quad q;
        stbtt_GetPackedQuad(font->glyphs, font->atlas_size, font->atlas_size, glyph, &pen,
                            &baseline, &q, 1);
        if (mesh) {
            add_screen_quad(mesh, (vec4s){{q.x0, q.y0, q.x1, q.y1}},
                            (vec4s){{q.s0, q.t0, q.s1, q.t1}});
        }
    }
    return pen - x;
}

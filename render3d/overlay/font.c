#include "render3d/overlay/font.h"

#include "render3d/assets.h"

#include <stb_truetype.h>

enum { ATLAS_LINES = 16 }; /* room for some 500 glyphs; any more are left blank */

struct Font {
    int size, atlas_size;
    float ascent;
    GBytes *file;
    uint8_t *atlas;
    stbtt_pack_context packer;
    GHashTable *glyphs; /* from a character to its stbtt_packedchar */
    GLuint texture;     /* 0 when it lacks a glyph */
};

Font *font_new(int size) {
    Font *font = g_new0(Font, 1);
    font->file = asset_read("font.ttf");
    font->size = size;
    font->atlas_size = ATLAS_LINES * (size + 2);
    font->atlas = g_malloc((size_t)font->atlas_size * (size_t)font->atlas_size);
    font->glyphs = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    float descent = 0;
    float gap = 0;
    stbtt_GetScaledFontVMetrics(g_bytes_get_data(font->file, nullptr), 0, (float)size,
                                &font->ascent, &descent, &gap);
    stbtt_PackBegin(&font->packer, font->atlas, font->atlas_size, font->atlas_size, 0, 1, nullptr);
    return font;
}

void font_free(Font *font) {
    if (font) {
        glDeleteTextures(1, &font->texture);
        stbtt_PackEnd(&font->packer);
        g_hash_table_unref(font->glyphs);
        g_bytes_unref(font->file);
        g_free(font->atlas);
        g_free(font);
    }
}

int font_size(const Font *font) {
    return font->size;
}

GLuint font_texture(Font *font) {
    if (!font->texture) {
        font->texture =
            texture_new(GL_R8, font->atlas_size, font->atlas_size, font->atlas, GL_CLAMP_TO_EDGE);
    }
    return font->texture;
}

static const stbtt_packedchar *glyph_of(Font *font, gunichar character) {
    stbtt_packedchar *glyph = g_hash_table_lookup(font->glyphs, GUINT_TO_POINTER(character));
    if (!glyph) {
        glyph = g_new0(stbtt_packedchar, 1);
        stbtt_PackFontRange(&font->packer, g_bytes_get_data(font->file, nullptr), 0,
                            (float)font->size, (int)character, 1, glyph);
        g_hash_table_insert(font->glyphs, GUINT_TO_POINTER(character), glyph);
        glDeleteTextures(1, &font->texture);
        font->texture = 0;
    }
    return glyph;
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

float font_layout(Font *font, const char *text, float x, float y, Mesh *mesh) {
    float pen = x;
    float baseline = roundf(y + font->ascent);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        stbtt_aligned_quad q;
        stbtt_GetPackedQuad(glyph_of(font, g_utf8_get_char(next)), font->atlas_size,
                            font->atlas_size, 0, &pen, &baseline, &q, 1);
        if (mesh) {
            add_screen_quad(mesh, (vec4s){{q.x0, q.y0, q.x1, q.y1}},
                            (vec4s){{q.s0, q.t0, q.s1, q.t1}});
        }
    }
    return pen - x;
}

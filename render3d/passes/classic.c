#include "render3d/passes/classic.h"

#include "render3d/model/portrait.h"
#include "render3d/passes/surfaces.h"

static const float outline_width = 0.7F; /* a pixel, like the line that a mask leaves */

typedef struct {
    GLuint texture;
    int left, bottom;
} Skin;

void wardrobe_clear(Wardrobe *wardrobe) {
    g_clear_pointer(&wardrobe->skins, g_hash_table_unref);
}

static void free_skin(void *skin) {
    glDeleteTextures(1, &((Skin *)skin)->texture);
    g_free(skin);
}

static const Skin *skin_of(Wardrobe *wardrobe, const Specimen *specimen, const SpriteSet *sprites) {
    if (!wardrobe->skins) {
        wardrobe->skins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_skin);
    }
    g_autofree char *key = specimen_key(specimen);
    Skin *skin = g_hash_table_lookup(wardrobe->skins, key);
    if (!skin) {
        g_auto(Portrait) portrait = portrait_of(specimen, sprites);
        const Sprite *sprite = &portrait.sprite;
        skin = g_new(Skin, 1);
        *skin = (Skin){
            texture_new(GL_R8, sprite->width, sprite->height, sprite->pixels, GL_CLAMP_TO_EDGE),
            portrait.left, portrait.bottom};
        g_hash_table_insert(wardrobe->skins, g_steal_pointer(&key), skin);
    }
    return skin;
}

/* In game units from its base. A figure or the post of an arch leans, but turns about its base. */
static vec3s middle_of(const Prop *prop) {
    const SceneObject *object = &prop->specimen.object;
    const vec3s centre = glms_vec3_center(prop->loaded->bounds[0], prop->loaded->bounds[1]);
    const vec3s aside = object->role == ROLE_THING && !object->reverse
                            ? glms_mat4_mulv3(prop->joints[0], v3(centre.x, centre.y, 0), 0)
                            : v3(0, 0, 0);
    return v3(aside.x, aside.y, (float)object->size[2] / 2);
}

static void draw_prop(Wardrobe *wardrobe, Painter *painter, const Stage *stage, const Prop *prop) {
    const SceneObject *object = &prop->specimen.object;
    const Specimen reversed = specimen_reversed(&prop->specimen);
    const Skin *front = skin_of(wardrobe, &prop->specimen, library_sprites(stage->library));
    const Skin *back = skin_of(wardrobe, &reversed, library_sprites(stage->library));
    const GLuint program =
        painter_use(painter, SHADER_CLASSIC, painter_options(stage, prop) & TRIMMED)->id;
    const float offset = picture_offset(object);
    texture_bind(PICTURE_UNIT, front->texture);
    texture_bind(SECOND_PICTURE_UNIT, back->texture);
    glUniform3fv(glGetUniformLocation(program, "base"), 1, prop->base.raw);
    glUniform4f(glGetUniformLocation(program, "corners"), (float)front->left,
                (float)front->bottom + offset, (float)back->left, (float)back->bottom + offset);
    glUniform3f(glGetUniformLocation(program, "ink"), prop->ink & 2 ? 1 : 0, prop->ink & 4 ? 1 : 0,
                prop->ink & 1 ? 1 : 0);
    glUniform3fv(glGetUniformLocation(program, "middle"), 1, middle_of(prop).raw);
    glUniform1f(glGetUniformLocation(program, "back_bonus"), object->reverse ? 2 : 0);
    for (int outline = 0; outline <= (object->role != ROLE_WALL); outline++) {
        glUniform1f(glGetUniformLocation(program, "swell"), outline ? outline_width : 0);
        glCullFace(outline ? GL_FRONT : GL_BACK);
        painter_draw(painter, prop);
    }
    glCullFace(GL_BACK);
}

void classic_draw(Wardrobe *wardrobe, Painter *painter, const Stage *stage) {
    for (guint i = 0; i < stage->props->len; i++) {
        const Prop *prop = stage_prop(stage, i);
        if (prop->kind == PROP_MARK) {
            surfaces_draw_prop(painter, stage, prop, 0);
        } else if (prop->opacity > 0.5F) {
            draw_prop(wardrobe, painter, stage, prop);
        }
    }
    painter_reset();
}

#include "render3d/passes/sun_shadow.h"

static const int texels[QUALITY_COUNT] = {[QUALITY_HIGH] = 1024, [QUALITY_FAST] = 512};
static const float tallest_caster = 104 * HEIGHT_SCALE;
static const float margin = 4; /* leaves the map's edge empty, for whatever lies beyond it */

void sun_shadow_clear(SunShadow *shadow) {
    target_clear(&shadow->target);
    glDeleteSamplers(1, &shadow->comparer);
}

/* The map is a plan of the floor, onto which all else slides along the light. So its texels stay
 * where they are as the sun moves, and the edges of shadows do not crawl. */
mat4s sun_shadow_projection(const Stage *stage) {
    const vec4s way = stage->lighting.key_way;
    mat4s slide = glms_mat4_identity();
    slide.m20 = -way.x / way.z;
    slide.m21 = -way.y / way.z;
    const float x = stage->floor_reach.x + margin;
    const float y = stage->floor_reach.y + margin;
    const float lean =
        0.5F * tallest_caster; /* shadows fall northwards, and climb the walls there */
    return glms_mat4_mul(
        glms_ortho(-x - lean / 2, x + lean / 2, -y, y + lean, -2 * tallest_caster, 16), slide);
}

/* High quality fades a shadow with distance. Fast cannot, so there a thing that hangs high up has
 * only its contact shadow, and not a second as dark somewhere else. */
static bool casts(const Stage *stage, const Prop *prop) {
    const bool too_high = stage->quality == QUALITY_FAST && prop->base.z > 44 * HEIGHT_SCALE;
    return (prop->kind == PROP_PLAYER ||
            (prop->kind == PROP_OBJECT && !too_high && prop->opacity > 0.5F)) &&
           prop->loaded->shadowy;
}

void sun_shadow_draw(SunShadow *shadow, Painter *painter, const Stage *stage) {
    const int side = texels[stage->quality];
    target_bind(&shadow->target, (TargetShape){side, side, 0, 0, GL_DEPTH_COMPONENT16});
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, side - 2, side - 2);
    painter_use(painter, SHADER_CASTER, 0);
    for (guint i = 0; i < stage->props->len; i++) {
        const Prop *prop = stage_prop(stage, i);
        if (casts(stage, prop)) {
            painter_draw(painter, prop);
        }
    }
    glDisable(GL_SCISSOR_TEST);

    if (!shadow->comparer) {
        glGenSamplers(1, &shadow->comparer);
        glSamplerParameteri(shadow->comparer, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(shadow->comparer, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(shadow->comparer, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(shadow->comparer, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    glBindSampler(SHADOW_UNIT, shadow->comparer);
    texture_bind(SHADOW_UNIT, shadow->target.depth);
    texture_bind(SHADOW_DEPTH_UNIT, shadow->target.depth);
}

#include "tests/support/drawing.h"

#include "render3d/gl/objects.h"

#include <criterion/criterion.h>

Scene empty_scene(void) {
    return (Scene){.room = {.half_size = {64, 64},
                            .floor = 128,
                            .ink = 7,
                            .objects = {{.position = {128, 128, 128}, .jumped = true}}},
                   .form = "man"};
}

SceneObject *put(Scene *scene, int slot, const char *model, int x, int y, int z) {
    scene->room.objects[slot] = (SceneObject){.graphic = 2,
                                              .position = {128 + x, 128 + y, 128 + z},
                                              .jumped = true,
                                              .kind = model,
                                              .model = model};
    return &scene->room.objects[slot];
}

Studio studio_open(int width, int height, SpriteSet *sprites) {
    Studio studio = {headless_new(width, height, NULL), sprites ? sprites : g_new0(SpriteSet, 1),
                     NULL, width, height};
    cr_assert_not_null(studio.context, "there is no OpenGL 3.3");
    studio.renderer = renderer_new(studio.sprites);
    return studio;
}

void studio_close(Studio *studio) {
    renderer_free(studio->renderer);
    sprite_set_free(studio->sprites);
    headless_free(studio->context);
}

uint8_t *studio_shoot(const Studio *studio, const Scene *scene, View view, Quality quality) {
    const Frame frame = {scene, scene, 1, 0, view, quality, studio->width, studio->height};
    renderer_draw_room(studio->renderer, &frame);
    renderer_finish(studio->renderer, &frame);
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    return read_pixels(studio->width, studio->height);
}

Difference difference(const Studio *studio, const uint8_t *left, const uint8_t *right) {
    Difference found = {0};
    for (int i = 0; i < studio->width * studio->height; i++, left += 3, right += 3) {
        if (abs(left[0] - right[0]) + abs(left[1] - right[1]) + abs(left[2] - right[2]) > 40) {
            const div_t at = div(i, studio->width);
            found.pixels++;
            found.x += ((float)at.rem + 0.5F - found.x) / (float)found.pixels;
            found.y += ((float)at.quot + 0.5F - found.y) / (float)found.pixels;
        }
    }
    return found;
}
